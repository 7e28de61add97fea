import { Account, expect, expectAccessible, test, WITH_ADMIN } from './support';
import { WordBoard } from './support/word-board';

test.use({ hasTouch: true });

const WORDS = [
  ['iğne', 'Dikiş dikerken ipliği taşır'],
  ['çınar', 'Yüzyıllarca yaşayan geniş yapraklı ağaç'],
  ['pusula', 'Hep kuzeyi gösterir'],
] as const;

async function prepare(admin) {
  const teacher = await admin.inviteTeacher();
  const set = await teacher.createSet('Üç kelime', WORDS);
  const { id, code } = await teacher.prepareGame(set.id, { wordsPerTeam: WORDS.length });
  return { code, onServer: () => teacher.call('GET', `games/${id}`) };
}

async function openByCode(page, url, code) {
  const board = new WordBoard(page);
  await page.goto(url);
  await board.enterCode(code);
  return board;
}

test('a game played with the network gone is sent when it returns', async ({ page, context, server, admin }) => {
  const game = await prepare(admin);
  await page.clock.install();
  const board = await openByCode(page, server.url, game.code);
  await board.start();
  await expect(board.button('Cevabı görmek için basılı tutun')).toBeHidden();

  await context.setOffline(true);
  for (const verdict of ['Doğru', 'Yanlış', 'Doğru'] as const) {
    await board.judge(verdict);
    await board.pass(2500);
  }
  await expect(board.ceremony).toContainText('2 / 3 kelime');
  await expect(board.saveNotice).toContainText('Bağlantı yok');
  expect((await game.onServer()).result.words).toEqual([]);

  await context.setOffline(false);
  await expect(board.saveNotice).toHaveText('Sonuç kaydedildi');
  expect(await game.onServer()).toMatchObject({ status: 'finished', standings: [{ score: 500 }] });
});

test('a code resumes its game on another board, and the first board is told', async ({
  page,
  server,
  admin,
  newDevice,
}) => {
  const game = await prepare(admin);
  const first = await openByCode(page, server.url, game.code);
  await first.start();
  await first.tap('Harf Ver');
  await first.judge('Doğru');
  await first.tap('Harf Ver', 'Duraklat');
  await first.tap('Kararı çevir');
  await expect.poll(async () => (await game.onServer()).standings[0].score).toBe(-300);

  const second = await openByCode(await (await newDevice({ hasTouch: true })).newPage(), server.url, game.code);
  await expect(second.score).toHaveText('-300');
  await expect(second.tiles).toHaveText(await first.tiles.allInnerTexts());
  await expect(second.gameClock).toHaveText(await first.gameClock.innerText());
  await expect(second.clue).toBeHidden();
  await second.tap('Devam et');
  await second.judge('Doğru');
  await expect.poll(async () => (await game.onServer()).standings[0].score).toBe(100);

  await first.tap('Kararı çevir');
  await expect(first.saveNotice).toContainText('başka bir tahtada');
  expect((await game.onServer()).standings[0].score).toBe(100);
});

// One server of its own for both: the wrong codes would otherwise lock the other journeys out.
test('under BASE_PATH a code opens its game, and wrong codes are slowed down', async ({ page, startServer }) => {
  const server = await startServer({ ...WITH_ADMIN, BASE_PATH: '/okul/oyun' });
  const game = await prepare(await Account.admin(server));
  const wrongCode = game.code === '000000' ? '111111' : '000000';
  const strays: string[] = [];
  page.on('request', (request) => request.url().startsWith(server.url) || strays.push(request.url()));

  const board = await openByCode(page, server.url, wrongCode);
  await expect(page.getByText('Bu kodla bir oyun yok')).toBeVisible();
  await expectAccessible(page);
  await board.enterCode(game.code);
  await expectAccessible(page.getByTestId('start'));
  await board.start();
  await board.judge('Doğru');
  await expect.poll(async () => (await game.onServer()).standings[0].score).toBe(400);

  await page.reload();
  await expect(page).toHaveURL(`${server.url}word`);
  await expect(board.score).toHaveText('400');
  await board.tap('Oyundan çık', 'Oyundan çık');
  await expect(board.button('0')).toBeVisible();

  const refusal = page.getByText(/Bu kodla bir oyun yok|Çok fazla yanlış deneme/);
  await expect(async () => {
    // The last refusal must be gone, or it would be read as this code's.
    await page.keyboard.type(wrongCode.slice(0, -1));
    await expect(refusal).toBeHidden();
    await page.keyboard.type(wrongCode.slice(-1));
    expect(await refusal.innerText()).toMatch(/\d+ saniye sonra yeniden deneyin/);
  }).toPass({ intervals: [0], timeout: 30_000 });
  expect(strays).toEqual([]);
});
