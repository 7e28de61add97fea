import { expect, expectAccessible, test } from './support';
import { WordBoard } from './support/word-board';

test.use({ hasTouch: true });

async function openSetup(page) {
  const board = new WordBoard(page);
  await page.clock.install();
  await page.goto('word');
  await expect(page.getByTestId('start')).toBeVisible();
  await board.freezeTime();
  return board;
}

test('a guest starts with one tap, and every state and event follows the rules', async ({ page }) => {
  const board = await openSetup(page);
  const openTiles = board.tiles.filter({ hasText: /./ });
  await expectAccessible(page);
  await board.start();

  await test.step('question', async () => {
    await expect(board.tiles).toHaveText(['', '', '', '']);
    await board.expectButtons('on', 'on', 'hidden', 'hidden');
    await expect(board.gameClock).toHaveText('5:00');
    await expect(board.guessClock).toBeHidden();
    await board.pass(10_000);
    await expect(board.gameClock).toHaveText('4:50');
  });

  await test.step('Harf Ver', async () => {
    await board.tap('Harf Ver');
    await expect(openTiles).toHaveCount(1);
    await expect(board.value).toHaveText('300');
    await expect(board.score).toHaveText('0');
  });

  await test.step('guess', async () => {
    await board.tap('Tahmin Et');
    await board.expectButtons('off', 'off', 'on', 'on');
    await expect(board.guessClock).toHaveText('30');
    await board.pass(12_000);
    await expect(board.guessClock).toHaveText('18');
    await expect(board.gameClock).toHaveText('4:50');
    await expectAccessible(page);
  });

  await test.step('Doğru', async () => {
    const clue = await board.clue.innerText();
    await board.tap('Doğru');
    await expect(board.score).toHaveText('300');
    await expect(page.getByTestId('green-light')).toBeAttached();
    await expect(page.getByText('BİLDİNİZ!')).toBeVisible();
    await expect(board.clue).not.toHaveText(clue);
    await board.expectButtons('off', 'off', 'off', 'off');
    await board.pass(500);
    await board.expectButtons('on', 'on', 'hidden', 'hidden');
  });

  await test.step('Yanlış', async () => {
    await board.judge('Yanlış');
    await expect(board.score).toHaveText('-100');
    await expect(openTiles).toHaveCount(4);
    await board.pass(2000);
    await board.expectButtons('off', 'off', 'off', 'off');
    await expect(board.gameClock).toHaveText('4:48');
    await board.pass(500);
    await expect(board.tiles).toHaveText(['', '', '', '', '']);
  });

  await test.step('flipping the verdict', async () => {
    await board.tap('Kararı çevir');
    await expect(board.score).toHaveText('700');
  });

  await test.step('the guess clock reaches 0', async () => {
    await board.tap('Tahmin Et');
    await board.pass(30_000);
    await expect(page.getByText('SÜRE BİTTİ')).toBeVisible();
    await expect(openTiles).toHaveCount(5);
    await expect(board.score).toHaveText('200');
    await board.pass(2500);
  });

  await test.step('the last letter is opened', async () => {
    await board.tap(...Array(5).fill('Harf Ver'));
    await board.expectButtons('off', 'off', 'off', 'off');
    await board.pass(2500);
    await expect(board.tiles).toHaveCount(6);
    await expect(board.score).toHaveText('200');
  });

  await test.step('the game clock reaches 0', async () => {
    await board.pass(300_000);
    await expect(board.ceremony).toContainText('2 / 5 kelime');
    await expect(board.score).toHaveText('200');
    await expectAccessible(page);
  });
});

test('a pause hides the clue and holds the clock, and a reload comes back paused', async ({ page }) => {
  const board = await openSetup(page);
  await board.start();
  await board.pass(20_000);
  await board.tap('Harf Ver');
  const [clue, tiles] = [await board.clue.innerText(), await board.tiles.allInnerTexts()];

  await board.tap('Duraklat');
  await board.pass(60_000);
  await expect(board.clue).toBeHidden();
  await expectAccessible(page);
  await board.tap('Devam et');
  await board.pass(5000);
  await board.tap('Tahmin Et');
  await board.pass(7000);

  await page.reload();
  await page.clock.resume();
  await expect(page.getByText('Oyun duraklatıldı')).toBeVisible();
  await board.freezeTime();
  await expect(board.clue).toBeHidden();
  await expect(board.gameClock).toHaveText('4:35');
  await expect(board.guessClock).toHaveText('23');
  await expect(board.tiles).toHaveText(tiles);

  await board.tap('Devam et');
  await expect(board.clue).toHaveText(clue);
  await board.expectButtons('off', 'off', 'on', 'on');
});

test('two teams play a round each, with the answer shown only while the corner is held', async ({ page }) => {
  const board = await openSetup(page);
  await board.tap('Takım sayısı: artır', ...Array(7).fill('Dersten kalan süre: azalt'));
  await expect(page.getByRole('status', { name: 'Takım başına kelime' })).toHaveText('2');
  await board.tap('Takım başına kelime: azalt');
  await page.getByRole('button', { name: 'Takım takım' }).tap();
  await board.start();

  await board.button('Cevabı görmek için basılı tutun').hover();
  await page.mouse.down();
  await board.pass(100);
  const answer = await page.getByTestId('peek').innerText();
  await page.mouse.up();
  await board.judge('Yanlış');
  await expect(page.getByTestId('peek')).toBeHidden();
  await expect(board.tiles).toHaveText([...answer]);

  await board.pass(60_000);
  await expect(page.getByText('Sıradaki takım')).toBeVisible();
  await expect(board.teams.last()).toContainText('5:00');
  await expectAccessible(page);
  await board.tap('Başla');
  await board.pass(500);
  await board.judge('Doğru');
  await board.pass(2500);
  await expect(page.getByRole('heading', { name: 'Şampiyon: Yunuslar' })).toBeVisible();
  await expectAccessible(page);
});
