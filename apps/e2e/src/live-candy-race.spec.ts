import type { Page } from '@playwright/test';
import { colourOf, FLAVOURS, type Swap } from '@teneffus/games/match3';
import type { Play, RacerView } from '@teneffus/games/match3/race';
import { CandyGame } from './support/candy';
import { expect, expectAccessible, test, type Bot } from './support/live';

/** A swap, and what the server makes of it. */
interface Turn {
  swap: Swap;
  play: Play;
}

/** The same moves give everyone the same boards, so a bot's race says what each pupil's screen must show. */
async function playOut(bot: Bot<RacerView>): Promise<Turn[]> {
  const turns: Turn[] = [];
  await bot.until(({ status }) => status === 'racing');
  while (bot.view.play.movesLeft > 0) {
    const [swap = { from: 0, to: 0 }] = bot.view.play.swaps;
    const number = turns.length + 1;
    expect((await bot.move({ type: 'swap', ...swap, number })).refused).toBeUndefined();
    turns.push({ swap, play: await bot.until(({ play }) => play.played === number && play) });
  }
  return turns;
}

const coloursOf = ({ board }: Play) => board.cells.map((candy) => FLAVOURS[colourOf(candy)]?.name.tr);
const coloursOn = async (game: CandyGame) =>
  (await game.labels()).map((label) => FLAVOURS.find(({ name }) => label.startsWith(name.tr))?.name.tr);

async function expectBoard(game: CandyGame, { play }: Turn): Promise<void> {
  await expect(game.moves).toHaveText(String(play.movesLeft));
  await expect(game.score).toHaveText(play.tally.score.toLocaleString('tr'));
  await expect.poll(() => coloursOn(game)).toEqual(coloursOf(play));
}

async function expectPlace(page: Page, rank: number, { play }: Turn): Promise<void> {
  await expect(page.getByTestId('my-place')).toHaveAttribute('data-rank', String(rank));
  await expect(page.getByTestId('my-place')).toHaveAttribute('data-score', String(play.tally.score));
}

test('three pupils race to the podium, through a reload and a lost connection', async ({ page, openRoom }) => {
  const room = await openRoom({ mode: 'candy-race', levelId: 3, seconds: 600 });
  await room.host(page);
  const [ada, can, ece] = [
    new CandyGame(await room.join('Ada')),
    new CandyGame(await room.join('Can')),
    new CandyGame(await room.join('Ece')),
  ];
  const [bot] = (await room.crowd<RacerView>(['Bora'])) as [Bot<RacerView>];
  await page.getByTestId('start').click();
  await expect(page.getByTestId('lane')).toHaveCount(4);

  const turns = await playOut(bot);
  const [first, second, last] = [turns[0], turns[1], turns.at(-1)] as [Turn, Turn, Turn];

  await test.step('a move that carries a score, or comes twice, does not count', async () => {
    expect((await bot.move({ type: 'shuffle', number: turns.length + 1, score: 9000 })).refused).toBe('invalid');
    expect((await bot.move({ type: 'swap', ...last.swap, number: turns.length })).refused).toBe('already-played');
  });

  await test.step('Can reloads into the board that he left', async () => {
    await expect(can.page.getByTestId('start-lights')).toBeHidden();
    await can.swipe(first.swap);
    await expect(can.moves).toHaveText(String(first.play.movesLeft));
    await can.page.reload();
    await expectBoard(can, first);
    await can.clickBoth(second.swap);
    await expectBoard(can, second);
    await expect(can.page.getByTestId('race-place')).toHaveText('2/4');
    await expectAccessible(page);
    await expectAccessible(can.page);
  });

  await test.step('Ece sees her swap while offline, and its cascade when she is back', async () => {
    const { from, to } = first.swap;
    const before = await coloursOn(ece);
    await ece.page.context().setOffline(true);
    await expect(ece.page.getByTestId('offline-notice')).toBeVisible();
    await ece.clickBoth(first.swap);
    await expect.poll(async () => (await coloursOn(ece))[to]).toBe(before[from]);
    await expect(ece.score).toHaveText('0');
    await ece.page.context().setOffline(false);
    await expectBoard(ece, first);
  });

  await test.step('Ada plays all her moves, and draws level with Bora', async () => {
    for (const { swap, play } of turns) {
      // An arrow key skips what is left of a cascade.
      await ada.page.keyboard.press('ArrowLeft');
      await ada.clickBoth(swap);
      await expect(ada.moves).toHaveText(String(play.movesLeft));
    }
    await expect(ada.page.getByTestId('race-done')).toContainText('Şu an 1. sıradasın');
    await expect(page.getByTestId('lane').filter({ hasText: 'Ada' })).toContainText('Bitirdi');
    await expectAccessible(ada.page);
  });

  await page.getByTestId('host-add-time').click();
  await expect(can.page.locator('tf-race-clock')).toContainText('+30 sn');
  await page.getByTestId('host-end').click();
  await page.getByTestId('host-end-confirm').click();

  await expect(page.getByTestId('podium-place')).toContainText(['Ada', 'Bora', 'Can', 'Ece']);
  await expectPlace(ada.page, 1, last);
  await expectPlace(can.page, 3, second);
  await expectPlace(ece.page, 4, first);
  await expectAccessible(page);
  await expectAccessible(ada.page);
});
