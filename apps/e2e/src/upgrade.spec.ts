import { expect, test as base } from './support/live';
import { OlderBuild } from './support/older-build';
import { seatClass, signInAsPupil } from './support/pupils';
import { WordBoard } from './support/word-board';

const test = base.extend<{ build: OlderBuild }>({
  build: async ({ server }, use) => {
    const build = await OlderBuild.before(server);
    await use(build);
    build.close();
  },
});

test.use({ hasTouch: true, reducedMotion: 'reduce' });

test('a tab left open across an upgrade reloads once, and keeps its work', async ({
  page,
  context,
  build,
  teacher,
  openRoom,
}) => {
  const board = new WordBoard(page);
  const wordCard = page.locator('a[href$="/word"]');
  const { id: setId } = await teacher.createSet('Meyveler', [['elma', 'Kırmızı olur']]);
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));

  async function leaveOpen(path, ready) {
    build.state = 'old';
    await page.goto(build.url + path);
    await expect(ready).toBeVisible();
    // Each step is an upgrade of its own, though to the same build.
    await page.evaluate(() => sessionStorage.removeItem('teneffus.reloaded-for'));
    build.state = 'upgraded';
    loads = 0;
  }

  await test.step('a board goes on with its game', async () => {
    await page.goto(`${build.url}word`);
    await board.start();
    await board.tap('Harf Ver');
    await leaveOpen('', wordCard);
    await wordCard.tap();
    await page.getByRole('button', { name: /^Devam/ }).tap();
    await expect(board.value).toHaveText('300');
    expect([page.url(), loads]).toEqual([`${build.url}word`, 1]);
  });

  await test.step('with the network away it stays, and behind a stuck proxy it does not loop', async () => {
    await leaveOpen('', wordCard);
    await context.setOffline(true);
    await wordCard.tap();
    await board.tap('Yeniden dene');
    await expect(page.getByRole('heading')).toContainText('Oyun yüklenemedi');
    expect(loads).toBe(0);

    await context.setOffline(false);
    build.state = 'stuck';
    await board.tap('Yeniden dene');
    // Her own reload, and one more.
    await expect.poll(() => loads).toBe(2);
    await expect(page.getByRole('heading')).toContainText('Oyun yüklenemedi');
    await page.waitForLoadState('networkidle');
    expect(loads).toBe(2);
  });

  await test.step('a pupil keeps her seat in a room', async () => {
    const { keys } = await openRoom({ mode: 'quiz-show', setId, questionCount: 5, seconds: 120, speedPoints: false });
    await leaveOpen(`room#${keys.pin}.${keys.joinKey}`, page.getByTestId('nickname'));
    await page.getByTestId('nickname').fill('Defne');
    await page.getByTestId('join').click();
    await expect.poll(() => loads).toBe(1);
    await expect(page.getByTestId('my-name')).toContainText('Defne');
  });

  await test.step('a teacher reaches the page that she chose, and her last edit is kept', async () => {
    const answer = page.getByRole('textbox', { name: 'Cevap, satır 1', exact: true });
    await leaveOpen(`console/sets/${setId}`, answer);
    page.on('dialog', (dialog) => dialog.accept());
    await answer.fill('kiraz');
    await page.locator('a[href$="/console/classes"]').click();
    await page.waitForURL('**/console/classes');
    expect(loads).toBe(1);
    await page.goto(`${build.url}console/sets/${setId}`);
    await expect(answer).toHaveValue('kiraz');
  });

  await test.step('a worker that is gone brings a reload too', async () => {
    await leaveOpen('console/import', page.getByRole('heading', { level: 1 }));
    const file = { name: 'meyveler.csv', mimeType: 'text/csv', buffer: Buffer.from('elma,Kırmızı olur') };
    await Promise.all([page.waitForEvent('load'), page.locator('input[type=file]').setInputFiles(file)]);
    expect(loads).toBe(1);
  });

  await test.step('a pupil stays signed in', async () => {
    const { cards } = await seatClass(teacher, ['Ece Kaya']);
    const candy = page.locator('a[href*="/me/candy"]').first();
    await signInAsPupil(page, cards[0].code, build.url);
    await leaveOpen('me', candy);
    await candy.tap();
    await expect(page.getByTestId('start')).toBeVisible();
    expect([page.url(), loads]).toEqual([expect.stringContaining('/me/candy'), 1]);
  });
});
