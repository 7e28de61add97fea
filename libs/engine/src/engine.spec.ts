import { advance, canReplay, createStep, HOST, Random, ranked, replay } from '.';
import { clockEnd, startClock, stopClock, stoppedClock, timeLeft } from './clock';

/** Rings once a second, three times, and counts taps. */
const deadline = (state) => (state.rings < 3 ? (state.rings + 1) * 1000 : null);
const bell = {
  id: 'bell',
  rulesVersion: 2,
  start: () => ({ nowMs: 0, rings: 0, taps: 0 }),
  deadline,
  step: createStep({
    copy: (state) => ({ ...state }),
    deadline,
    apply: (draft, input) => void (input.type === 'deadline' ? draft.rings++ : draft.taps++),
  }),
};
const tap = (atMs) => ({ id: `tap-${atMs}`, seat: 0, atMs, type: 'tap' });
const ring = (atMs, seat = HOST) => ({ id: `ring-${atMs}`, seat, atMs, type: 'deadline' });

describe('a log', () => {
  it.each([
    ['goes back in time', [tap(500), tap(499)], 'out-of-order'],
    ['has a fractional time', [tap(0.5)], 'out-of-order'],
    ['skips a deadline', [tap(1000)], 'deadline-passed'],
    ['has an early deadline', [ring(999)], 'no-such-deadline'],
    ['has a late deadline', [ring(1001)], 'no-such-deadline'],
    ['has a deadline from a player', [ring(1000, 0)], 'no-such-deadline'],
  ])('is refused when it %s', (_, inputs, reason) => {
    expect(replay(bell, { setup: null, seed: 1, inputs }).refused).toEqual([{ inputId: inputs.at(-1).id, reason }]);
  });

  it('replays only under its own game and rules', () => {
    expect(canReplay(bell, { game: 'bell', rulesVersion: 2 })).toBe(true);
    expect(canReplay(bell, { game: 'bell', rulesVersion: 1 })).toBe(false);
    expect(canReplay(bell, { game: 'word', rulesVersion: 2 })).toBe(false);
  });
});

describe('advance', () => {
  it('logs each missed deadline at its own time, before the input', () => {
    const { accepted, state } = advance(bell, { state: bell.start(), inputCount: 0 }, 2500, tap(2500));
    expect(accepted.map(({ id, atMs }) => [id, atMs])).toEqual([
      ['deadline-0', 1000],
      ['deadline-1', 2000],
      ['tap-2500', 2500],
    ]);
    expect(state).toEqual({ nowMs: 2500, rings: 2, taps: 1 });
  });

  it('keeps the very same state when nothing is due', () => {
    const state = bell.start();
    expect(advance(bell, { state, inputCount: 0 }, 999).state).toBe(state);
  });
});

describe('a clock', () => {
  it('loses time only while it runs, and stops at 0', () => {
    const paused = stopClock(startClock(stoppedClock(10_000), 1000), 4000);
    expect([timeLeft(paused, 99_000), clockEnd(paused)]).toEqual([7000, Infinity]);
    const running = startClock(paused, 20_000);
    expect([timeLeft(running, 21_000), clockEnd(running), timeLeft(running, 50_000)]).toEqual([6000, 27_000, 0]);
  });
});

describe('Random', () => {
  it('goes on from a saved state', () => {
    const random = Random.fromSeed(7);
    random.below(100);
    const copy = Random.restore(JSON.parse(JSON.stringify(random.save())));
    expect(copy.shuffled([1, 2, 3, 4, 5, 6])).toEqual(random.shuffled([1, 2, 3, 4, 5, 6]));
  });

  it('gives neighbouring seeds evenly spread first draws', () => {
    const counts = [0, 0, 0, 0];
    for (let seed = 0; seed < 2000; seed++) counts[Random.fromSeed(seed).below(4)]++;
    expect(Math.min(...counts)).toBeGreaterThan(440);
  });

  it('keeps its sequence, on which stored runs depend', () => {
    const random = Random.fromSeed(2026);
    expect([1, 2, 3, 4, 5].map(() => random.below(1000))).toEqual([742, 334, 847, 906, 663]);
  });
});

describe('ranked', () => {
  it('lets equals share a rank and skips the next', () => {
    const entries = [{ score: 1 }, { score: 5 }, { score: 5 }];
    expect(ranked(entries, (a, b) => b.score - a.score).map(({ rank }) => rank)).toEqual([1, 1, 3]);
  });
});
