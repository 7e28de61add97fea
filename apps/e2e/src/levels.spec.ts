import { readFileSync } from 'node:fs';
import { LevelSimulation } from '@teneffus/games/match3';
import { Account, expect, expectAccessible, test, WITH_ADMIN } from './support';
import { CandyGame } from './support/candy';

test('an admin edits a level, tries it, publishes it and rolls it back', async ({ page, startServer, newDevice }) => {
  const server = await startServer(WITH_ADMIN);
  const admin = await Account.admin(server);
  await admin.signIn(page.context());
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const paint = async (brush, ...cells) => {
    await page.getByRole('radio', { name: brush }).click();
    for (const [row, column] of cells)
      await page.getByRole('button', { name: `${row}. satır, ${column}. sütun` }).click();
  };
  const dialog = page.getByRole('dialog');
  const published = async () => (await admin.call('GET', 'candy')).levels;
  await page.goto(`${server.url}console/levels`);
  await expectAccessible(page.getByRole('button', { name: /^İlk Şeker/ }));
  await page.getByRole('button', { name: /^İlk Şeker\s+18 hamle/ }).click();

  await test.step('a goal that cannot be met is refused, with its cell named', async () => {
    await paint('Jöle', [1, 1]);
    await paint('Engel', [1, 2], [2, 1]);
    await press('Taslağa kaydet');
    await expect(page.getByText('1. satır, 1. sütundaki jöleye hiçbir üçlü ulaşamaz.')).toBeVisible();
    expect((await admin.call('GET', 'level-pack')).draft).toBeNull();
  });

  await test.step('she mends it, takes the bots’ stars and plays the draft', async () => {
    await paint('Engel', [1, 1]);
    await paint('Jöle', [4, 3], [4, 4]);
    await page.getByLabel('Türkçe adı').fill('<b>Köşe</b>');
    await page.getByLabel('Hamle', { exact: true }).fill('9');
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await press('Bunları kullan');
    await expectAccessible(page);

    const opened = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Oynayıp dene' }).click();
    const trial = new CandyGame(await opened);
    await expect(trial.moves).toHaveText('9');
    await trial.page.close();
    await press('Taslağa kaydet');
    await expect(page.getByText('Kuralları değişti')).toBeVisible();
    expect((await published())[0].moves).toBe(18);
  });

  await test.step('once it is published, a pupil plays it', async () => {
    await press('Yayımla');
    await expectAccessible(dialog);
    await dialog.getByRole('button', { name: 'Yayımla' }).click();
    await expect(page.getByText('Sürüm 2 yayında.')).toBeVisible();
    const [level] = await published();
    expect(level.stars).toEqual(new LevelSimulation(level, 'greedy').play(500).report().proposedStars);

    const game = new CandyGame(await (await newDevice()).newPage());
    await game.page.goto(`${server.url}candy`);
    await game.page.getByTestId('start').click();
    await expect(game.page.getByRole('heading', { level: 1 })).toContainText('<b>Köşe</b>');
    const labels = await game.labels();
    expect([labels[0], labels[1], labels[6]]).toEqual(['Boş', 'Boş', 'Boş']);
    expect(labels.flatMap((label, cell) => (label.includes('jöleli') ? [cell] : []))).toEqual([20, 21]);
    await game.clickBoth((await game.view()).hint);
    await expect(game.moves).toHaveText('8');
  });

  await test.step('an export brings the level back after a rollback', async () => {
    const downloaded = page.waitForEvent('download');
    await press('İndir');
    const buffer = readFileSync(await (await downloaded).path());
    const edited = await published();

    await page.getByRole('tab', { name: 'Sürümler' }).click();
    await press('Bu sürüme dön');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Bu sürüme dön' }).click();
    await expect(page.getByText('Sürüm 3 yayında.')).toBeVisible();
    expect((await published())[0].name.tr).toBe('İlk Şeker');

    const choose = (buffer) =>
      page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await choose(buffer.subarray(0, 500));
    await expect(page.getByText('JSON değil ya da yarım kalmış')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
    await choose(buffer);
    await press('Yerine geçsin');
    await expect(page.getByText('Taslakta yayımlanmamış')).toBeVisible();
    expect((await admin.call('GET', 'level-pack')).draft.levels).toEqual(edited);
  });

  await test.step('a level that another admin adds meanwhile is not overwritten', async () => {
    await press('Yeni bölüm');
    await page.getByLabel('Türkçe adı').fill('Benimki');
    const { revision, draft } = await admin.call('GET', 'level-pack');
    const levels = [...draft.levels, { ...draft.levels[1], id: 21, name: { tr: 'Onunki', en: 'Hers' } }];
    await admin.call('PUT', 'level-pack/draft', { revision, draft: { levels } });
    await press('Taslağa kaydet');
    await expect(page.locator('tf-failure-notice')).not.toBeEmpty();
    // The draft is being fetched again, and a save before it arrives is refused like the first.
    await expect(async () => {
      if (await page.locator('tf-level-editor').isVisible()) await press('Taslağa kaydet');
      await expect(page.locator('tf-level-editor')).toHaveCount(0, { timeout: 3000 });
    }).toPass();
    await expect(page.getByRole('tabpanel').getByRole('listitem')).toContainText(['Onunki', 'Benimki']);
  });

  await test.step('she moves a level', async () => {
    await page.getByRole('tab', { name: 'Bölümler' }).click();
    await press('Çilek Bahçesi için işlemler');
    await page.getByRole('menuitem', { name: 'Öne al' }).click();
    await expect(page.getByRole('tabpanel').getByRole('listitem').first()).toContainText('Çilek Bahçesi');
  });
});
