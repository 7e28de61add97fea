import { Random } from '@teneffus/engine';
import { Table } from '@teneffus/engine/testing';
import { COUNTDOWN_MS, raceGame } from '@teneffus/games/match3/race';
import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { Playback } from '../../playback/playback';
import { pieceAt, shows } from '../../playback/scene';
import { Follower } from './follower';

let table, playback, follower, shown;

const play = () => table.view(0).play;
const swapOf = (swap) => ({ type: 'swap', ...swap, number: play().played + 1 });
const isTrue = () => shows(playback.scene(), play()) && playback.scene().tally.score === play().tally.score;

function answer(move) {
  table.send(move, 0);
  return table.events.at(-1);
}

beforeEach(() => {
  jest.useFakeTimers();
  const level = { ...STARTER_PACK.levels[9], moves: 99 };
  table = new Table(raceGame, { level, seconds: 60, teamCount: 0, advancesAlone: false }, 1);
  table.send({ type: 'join', timeFactor: 1, fewerChoices: false }, 0);
  table.send({ type: 'start' });
  table.wait(COUNTDOWN_MS);
  shown = [];
  playback = new Playback((event) => shown.push(event));
  follower = new Follower(playback);
  follower.follow(play());
});
afterEach(() => jest.useRealTimers());

it.each([20, 2000])('shows a swap at once, and its cascade once, when the answer takes %d ms', (delayMs) => {
  const move = swapOf(play().swaps[0]);
  const { id } = pieceAt(playback.scene(), move.from);
  follower.follow(play(), undefined, move);
  jest.advanceTimersByTime(delayMs);
  expect(pieceAt(playback.scene(), move.to)).toMatchObject({ id, motion: { kind: 'slide' } });

  const moved = answer(move);
  follower.follow(play(), moved);
  follower.follow(play(), moved);
  jest.runAllTimers();
  expect([shown, isTrue()]).toEqual([moved.steps, true]);
});

it('slides a refused swap back', () => {
  follower.follow(play(), undefined, swapOf(play().swaps[0]));
  follower.follow(play());
  jest.runAllTimers();
  expect([shown.map(({ type }) => type), isTrue()]).toEqual([['swapped', 'swapped'], true]);
});

it('comes to rest on the true board and score, whatever is missed, refused or played elsewhere', () => {
  const random = Random.fromSeed(1);
  let moved;
  for (let turn = 0; turn < 45; turn++) {
    const move = swapOf(random.pick(play().swaps));
    follower.follow(play(), moved, move);
    jest.advanceTimersByTime(random.below(300));
    random.pick([
      () => (moved = answer(move)),
      () => answer(move),
      () => undefined,
      () => (moved = answer(swapOf(random.pick(play().swaps)))),
      () => (answer(move), (moved = answer(swapOf(play().swaps[0])))),
    ])();
    follower.follow(play(), moved);
    if (random.below(3) === 0) continue;
    jest.runAllTimers();
    expect(isTrue()).toBe(true);
  }
});
