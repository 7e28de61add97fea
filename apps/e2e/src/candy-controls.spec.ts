import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { expect, test } from './support';
import { CandyGame, momentOf } from './support/candy';

const level = STARTER_PACK.levels[15];
const width = level.layout[0].length;
const SEED = 7;

async function begin(page) {
  const game = new CandyGame(page);
  await game.resumeAt(level, SEED, []);
  return game;
}

async function expectMovesMade(game, count) {
  await expect(game.moves).toHaveText(String(level.moves - count));
  await game.settle();
}

test('two clicks, a drag and the keys each swap, and a wrong swap costs nothing', async ({ page }) => {
  const game = await begin(page);
  const { swaps, hint } = await game.view();
  const marks = level.layout.join('');
  const from = [...marks].findIndex(
    (mark, cell) => mark !== '#' && marks[cell + width] !== '#' && !swaps.some((swap) => swap.from === cell),
  );
  const before = await game.labels();
  await game.clickBoth({ from, to: from + width });
  await expectMovesMade(game, 0);
  expect(await game.labels()).toEqual(before);

  await game.clickBoth(hint);
  await expectMovesMade(game, 1);

  const dragged = (await game.view()).hint;
  await game.cells.nth(dragged.to).dragTo(game.cells.nth(dragged.from));
  await expectMovesMade(game, 2);

  const keyed = (await game.view()).hint;
  for (const key of ['ArrowUp', 'ArrowLeft']) for (let step = 0; step < 10; step++) await page.keyboard.press(key);
  for (let row = 0; row < Math.floor(keyed.from / width); row++) await page.keyboard.press('ArrowDown');
  for (let column = 0; column < keyed.from % width; column++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.keyboard.press(keyed.to === keyed.from + 1 ? 'ArrowRight' : 'ArrowDown');
  await expectMovesMade(game, 3);
});

test('a reload resumes the level, Ctrl+R restarts it, and the restart button asks first', async ({ page }) => {
  const game = await begin(page);
  await game.clickBoth((await game.view()).hint);
  await expectMovesMade(game, 1);
  const before = await game.labels();
  await page.reload();
  await expectMovesMade(game, 1);
  expect(await game.labels()).toEqual(before);

  await page.keyboard.press('Control+r');
  await expectMovesMade(game, 0);
  await expect(game.score).toHaveText('0');

  await game.clickBoth((await game.view()).hint);
  await game.button('Bölümü yeniden başlat').click();
  await expect(page.getByText('bir daha dokun')).toBeVisible();
  await expectMovesMade(game, 1);
  await game.button('Bölümü yeniden başlat').click();
  await expectMovesMade(game, 0);
});

test('boosters cost no move, and Esc puts down a candy or a booster', async ({ page }) => {
  const game = await begin(page);
  const cell = game.cells.nth((await game.view()).hint.from);
  const held = page.getByRole('button', { pressed: true });
  for (const taken of [cell, game.button('Çekiç')]) {
    await taken.click();
    await expect(held).toHaveCount(1);
    await page.keyboard.press('Escape');
    await expect(held).toHaveCount(0);
  }

  for (const [booster, name] of Object.entries({ hammer: 'Çekiç', bomb: 'Bomba', shuffle: 'Karıştır' })) {
    const before = await game.labels();
    const button = page.locator('tf-booster-bar').getByRole('button', { name });
    await button.click();
    if (booster !== 'shuffle') await cell.click();
    await expect(button).toContainText(String(level.boosters[booster] - 1));
    await expectMovesMade(game, 0);
    expect(await game.labels()).not.toEqual(before);
  }
});

test('a hint shows after some idle seconds', async ({ page }) => {
  await page.clock.install();
  await begin(page);
  await page.clock.runFor(6000);
  await expect(page.locator('.piece.hinted')).toHaveCount(2);
});

test('a tap in a cascade ends it, with the board as the rules left it', async ({ page }) => {
  const { seed, moves, swap } = momentOf(level, (event) => event.chain === 3);
  const game = new CandyGame(page);
  await game.resumeAt(level, seed, [...moves, swap]);
  const settled = await game.labels();

  await page.clock.install();
  await game.resumeAt(level, seed, moves);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.clickBoth(swap);
  await page.clock.runFor(500);
  await expect(page.getByTestId('candy-grid')).toHaveAttribute('aria-busy', 'true');
  await game.cells.nth(swap.from).click();
  await page.clock.runFor(50);
  await expectMovesMade(game, moves.length + 1);
  expect(await game.labels()).toEqual(settled);
});

test('each special has a blast of its own', async ({ page }) => {
  const game = new CandyGame(page);
  for (const [kind, drawn] of Object.entries({ row: 'row', column: 'column', square: 'square', colour: 'ray' })) {
    const { seed, moves, swap } = momentOf(level, (event) => event.chain === 1 && event.blasts[0]?.kind === kind);
    await game.resumeAt(level, seed, moves);
    // A flash leaves when its animation ends, so this holds it on screen.
    await page.evaluate(() => addEventListener('animationend', (event) => event.stopPropagation(), true));
    await game.clickBoth(swap);
    await expect(page.locator(`tf-flash-layer .${drawn}`).first()).toBeAttached();
  }
});
