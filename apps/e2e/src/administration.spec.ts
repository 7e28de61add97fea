import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Account, expect, expectAccessible, test, WITH_ADMIN } from './support';

test('an admin takes a backup home, is warned when one fails, and restores the school from it', async ({
  page,
  context,
  startServer,
}) => {
  const server = await startServer(WITH_ADMIN);
  const admin = await Account.admin(server);
  await admin.call('POST', 'invitations', { displayName: '<b>Müzik</b> öğretmeni' });
  await admin.createSet('Yedekten önce', [['elma', 'Bir meyve']]);
  await admin.signIn(context);

  await page.goto(`${server.url}console/`);
  await page.getByRole('button', { name: 'Yönetim' }).click();
  await page.getByRole('menuitem', { name: 'Sunucu ve yedekler' }).click();
  await expect(page.locator('tf-server-facts')).toContainText(server.run('--version'));
  await expect(page.locator('tf-server-facts')).toContainText(/Veritabanı\s*[\d,]+ MB/);
  await expect(page.locator('tf-change-log li').first()).toContainText('Davet edildi: <b>Müzik</b> öğretmeni');

  const backUp = page.getByRole('button', { name: 'Şimdi yedekle ve indir' });
  const [download] = await Promise.all([page.waitForEvent('download'), backUp.click()]);
  expect(download.suggestedFilename()).toMatch(/^teneffus-.+\.backup$/);
  const file = await download.path();
  await expectAccessible(page.locator('tf-backups-card li'));

  await admin.createSet('Yedekten sonra', [['armut', 'Bir meyve']]);
  expect(server.run('backup', join(server.dataDir, 'while running'))).toMatch(/^Backed up \d+ rows/);

  const folder = join(server.dataDir, 'backups');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  await backUp.click();
  await expect(page.getByText('Son yedek alınamadı.')).toBeVisible();
  await page.getByRole('link', { name: 'Soru setleri' }).click();
  await expect(page.locator('tf-server-alert').getByRole('link', { name: 'Ayrıntılara bakın' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Yedekten sonra' })).toBeVisible();

  await server.kill();
  rmSync(folder);
  mkdirSync(folder);
  expect(server.run('restore', '--force', file)).toContain('Restored');
  await server.launch();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Yedekten önce' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Yedekten sonra' })).toHaveCount(0);

  await page.goto(`${server.url}console/server`);
  await expect(page.locator('tf-server-facts')).toBeVisible();
  const clockWarning = page.getByText('Sunucunun saati bu bilgisayarınkini tutmuyor.');
  await expect(clockWarning).toHaveCount(0);
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.reload();
  await expect(clockWarning).toBeVisible();
});

test("a teacher's first visit leads her to a game on the board in three steps", async ({ page, context, teacher }) => {
  const step = page.locator('tf-first-game-guide [aria-current=step]');
  await page.goto('console/');
  await expect(step).toContainText('Soruları seçin');
  await expectAccessible(page);
  await page.locator('tf-set-card').getByRole('link', { name: 'Oyun hazırla' }).first().click();

  await expect(step).toContainText('Oyunu ayarlayın');
  await page.getByRole('button', { name: 'Oyunu hazırla' }).click();

  await expect(step).toContainText('Tahtada açın');
  await expectAccessible(page);
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Bu ekranda aç' }).click();
  await (await opened).getByTestId('start').click();
  const statusOfGame = async () =>
    (await teacher.call<{ items: { status: string }[] }>('GET', 'games?kinds=all')).items[0]?.status;
  await expect.poll(statusOfGame).toBe('playing');

  const checked = page.waitForResponse(/api\/v1\/games\?/);
  await page.getByRole('link', { name: 'Soru setleri' }).click();
  await checked;
  await expect(page.locator('tf-set-card').first()).toBeVisible();
  await expect(step).toHaveCount(0);
});
