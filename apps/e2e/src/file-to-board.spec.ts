import { join } from 'node:path';
import { expect, expectAccessible, test } from './support';
import { WordBoard } from './support/word-board';

const WORKBOOK = join(__dirname, '../fixtures/haftanin-kelimeleri.xlsx');

test('from a first start and a spreadsheet to the ceremony, with a result that outlives a kill -9', async ({
  page,
  startServer,
  newDevice,
}) => {
  const server = await startServer();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const follow = (name) => page.getByRole('link', { name }).first().click();

  await test.step('the printed link creates the admin', async () => {
    await expect.poll(() => server.output).toContain('welcome#');
    await page.goto(server.url + /console\/welcome#\S+/.exec(server.output)[0]);
    await page.getByLabel('Adınız ve soyadınız').fill('Bilişim öğretmeni');
    await expectAccessible(page);
    await page.getByLabel('Kullanıcı adı').fill('bilisim');
    await page.getByLabel('Şifre', { exact: true }).fill('zil çaldı koşun');
    await press('Yönetici hesabını aç');
    await press('Adresi onayla');
    await expect(page.getByText('Adres kaydedildi.')).toBeVisible();
  });

  await test.step('she imports her workbook and prepares a game', async () => {
    await follow('Soru setleri');
    await follow('Dosyadan aktar');
    await page.locator('input[type=file]').setInputFiles(WORKBOOK);
    await press('Seti oluştur');
    await page.waitForURL(/\/sets\/[\w-]+$/);
    await follow('Oyun hazırla');
    await expect(page.getByRole('heading', { name: 'Oyunun özeti' })).toBeVisible();
    await page.getByRole('combobox', { name: 'Sınıf' }).fill('5/A');
    await page.getByLabel('2. takım').fill('Şimşekler');
    for (let minutes = 40; minutes > 10; minutes -= 5) {
      await page.getByRole('group', { name: 'Dersten kalan süre' }).getByLabel('Azalt').click();
    }
    await press('Oyunu hazırla');
  });

  const code = (await page.getByTestId('game-code').innerText()).replace(/\s/g, '');
  await expect(page.locator('tf-answer-key table')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('tf-answer-key table')).toBeVisible();
  await page.emulateMedia({ media: null });
  const key = await page
    .locator('tf-answer-key tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => ({ word: cells[2].textContent.trim(), clue: cells[3].textContent.trim() })),
    );
  expect(key).toHaveLength(12);

  await test.step('the printed key has the code, the address and the words, and no menu', async () => {
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('link', { name: server.url.slice(0, -1) })).toBeVisible();
    await expect(page.getByRole('cell', { name: key[0].word, exact: true })).toBeVisible();
    await expect(page.getByRole('navigation')).toBeHidden();
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  });

  // The first team opens a letter and is right every time. The second is right but for its last word.
  const valueOf = ({ word }) => word.match(/\p{L}/gu).length * 100;
  const points = key.map((line, turn) =>
    turn % 2 === 0 ? valueOf(line) - 100 : valueOf(line) * (turn === 11 ? -1 : 1),
  );
  const totalOf = (seat) => points.filter((_, turn) => turn % 2 === seat).reduce((sum, one) => sum + one);

  await test.step('the class plays it by touch, in the order of the key', async () => {
    const smartBoard = await newDevice({ hasTouch: true, viewport: { width: 1920, height: 1080 } });
    const board = new WordBoard(await smartBoard.newPage());
    await board.page.goto(server.url);
    await board.enterCode(code);
    await board.start();
    for (const [turn, { clue }] of key.entries()) {
      await expect(board.clue).toHaveText(clue);
      if (turn % 2 === 0) await board.tap('Harf Ver');
      await board.judge(turn === 11 ? 'Yanlış' : 'Doğru');
    }
    await expect(board.ceremony).toContainText('Şimşekler');
    await expect(board.saveNotice).toHaveText('Sonuç kaydedildi');
  });

  await server.kill();
  await server.launch();

  await page.goto(`${server.url}console/games`);
  await page.getByRole('link', { name: /Bitti.*5\/A/ }).click();
  for (const [seat, team] of ['Aslanlar', 'Şimşekler'].entries()) {
    await expect(page.getByRole('listitem').filter({ hasText: team })).toContainText(
      totalOf(seat).toLocaleString('tr'),
    );
  }
  const outcomes = key.map(({ word }, turn) => new RegExp(`${word}.*${turn === 11 ? 'Yanlış' : 'Doğru'}`));
  await expect(page.locator('tf-played-words tbody tr')).toHaveText(outcomes);
  await expectAccessible(page);
});
