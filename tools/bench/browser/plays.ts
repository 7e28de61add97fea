import { HOST } from '@teneffus/engine';
import { match3Game } from '@teneffus/games/match3';
import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { factOf } from '@teneffus/questions/arithmetic';
import { first, type GameId } from './games';
import type { SlowBoard } from './slow-board';

const WORDS = 5;
const QUESTIONS = 8;
const HITS = 12;
const SWAPS = 12;
/** The throw and the impact. */
const HIT_MS = 500;
const CANDY_SEED = 1;

const button = ({ page }: SlowBoard, name: string) => page.getByRole('button', { name, exact: true });

async function playWord(board: SlowBoard): Promise<void> {
  for (let word = 0; word < WORDS; word++) {
    for (const name of ['Harf Ver', 'Tahmin Et', 'Doğru']) {
      await button(board, name).and(board.page.locator(':enabled')).waitFor();
      await board.tap(button(board, name));
    }
  }
}

async function playQuiz(board: SlowBoard): Promise<void> {
  const [choice, feedback] = [first(board.page, 'choice'), first(board.page, 'feedback')];
  for (let question = 0; question < QUESTIONS; question++) {
    await board.tap((await choice.isVisible()) ? choice : button(board, '1').or(button(board, 'A')));
    if (!(await feedback.isVisible())) await board.tap(button(board, 'Cevapla'));
    await feedback.waitFor();
    await board.tap(button(board, 'Devam'));
  }
}

async function playBattle(board: SlowBoard): Promise<void> {
  const { page } = board;
  const [sum, onward] = [page.locator('[data-fact]'), page.locator('[data-testid=onward]:enabled')];
  for (let hit = 0; hit < HITS; hit++) {
    await sum.or(onward).waitFor();
    if (await onward.isVisible()) await board.tap(onward);
    const { answer } = factOf((await sum.getAttribute('data-fact')) ?? '');
    for (const digit of answer) await board.tap(button(board, digit));
    await board.tap(page.locator('tf-number-pad .gold'), 'playing', { from: 'click', leastMs: HIT_MS });
  }
  if ((await first(page, 'combo').innerText()) !== String(HITS)) throw new Error('Not every answer was a hit');
}

/** The last of the levels with the most cells, from a fixed seed, so that every run shows the same cascades. */
async function playCandy(board: SlowBoard): Promise<void> {
  const { page } = board;
  const size = ({ layout }: { layout: readonly string[] }) => layout.join('').length;
  const level = STARTER_PACK.levels.reduce((largest, next) => (size(next) >= size(largest) ? next : largest));
  const run = { game: 'candy', rulesVersion: match3Game.rulesVersion, setup: { level }, seed: CANDY_SEED, inputs: [] };
  const stored = {
    'teneffus.run.candy': { format: 1, id: 'bench', kind: 'guest', token: null, seatNames: [], clockMs: 0, run },
    'teneffus.candy-attempt': { seed: CANDY_SEED, mode: 'classic', place: level.id - 1, version: 1, ticket: null },
  };
  // A page saves its own run as it closes, so this is written from one that has none.
  await board.goto('./');
  for (const [key, value] of Object.entries(stored)) {
    await page.evaluate(`localStorage.setItem('${key}', ${JSON.stringify(JSON.stringify(value))})`);
  }
  await board.goto('candy');

  let state = match3Game.start({ level }, CANDY_SEED);
  for (let move = 0; move < SWAPS; move++) {
    const { hint } = match3Game.view(state, 'board');
    if (!hint) break;
    await board.tap(page.getByTestId('cell').nth(hint.from));
    await board.tap(page.getByTestId('cell').nth(hint.to), 'playing', { from: 'pointerdown', leastMs: 100 });
    state = match3Game.step(state, [{ id: `m${move}`, seat: HOST, atMs: 0, type: 'swap', ...hint }]).state;
  }
  const { score } = match3Game.view(state, 'board').tally;
  if ((await first(page, 'score').innerText()) !== String(score)) throw new Error('Not every swap was played');
}

/** Each begins on the first screen of play. */
export const PLAYS: Record<GameId, (board: SlowBoard) => Promise<void>> = {
  word: playWord,
  quiz: playQuiz,
  battle: playBattle,
  candy: playCandy,
};
