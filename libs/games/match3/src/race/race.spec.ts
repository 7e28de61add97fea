import { HOST } from '@teneffus/engine';
import { Table } from '@teneffus/engine/testing';
import { COUNTDOWN_MS, raceGame } from '.';
import { match3Game } from '..';
import { STARTER_PACK } from '../starter';
import { ANNOUNCE_MS } from './places';
import { AWAY_GRACE_MS, FINISH_MS } from './timing';

const LEVEL = {
  ...STARTER_PACK.levels[0],
  moves: 4,
  goals: [{ type: 'score', count: 900_000 }],
  boosters: { hammer: 1, shuffle: 1, bomb: 0 },
};
const SEED = 5;
const MINUTE = 60_000;

class Race extends Table {
  /** A player for each time factor. */
  constructor(factors, level = {}) {
    super(raceGame, { level: { ...LEVEL, ...level }, seconds: 60, teamCount: 0, advancesAlone: false }, SEED);
    factors.forEach((factor) => this.join(factor));
  }

  join(timeFactor = 1) {
    return this.send({ type: 'join', timeFactor, fewerChoices: false }, this.state.players.length);
  }

  go() {
    this.send({ type: 'start' });
    this.wait(COUNTDOWN_MS);
    return this;
  }

  nextSwap(seat) {
    const { swaps, played } = this.view(seat).play;
    return { type: 'swap', ...swaps[0], number: played + 1 };
  }

  swap(seat) {
    return this.send(this.nextSwap(seat), seat);
  }

  playOut(seat) {
    while (this.view(seat).play.movesLeft > 0) expect(this.swap(seat)).toBeUndefined();
  }

  press(type, more) {
    return this.send({ type, cue: raceGame.controls(this.state).cue, ...more });
  }

  eventsOf(action) {
    this.events.length = 0;
    action();
    return [...this.events];
  }

  scoreOf(seat) {
    return this.view(seat).play.tally.score;
  }
}

describe('a move', () => {
  it('waits for the countdown', () => {
    const race = new Race([1]);
    expect(race.swap(0)).toBe('not-started');
    race.send({ type: 'start' });
    race.wait(COUNTDOWN_MS - 1);
    expect([race.view(0).status, race.swap(0)]).toEqual(['countdown', 'not-started']);
    expect(race.eventsOf(() => race.wait(1))).toEqual([{ type: 'go', to: 'all' }]);
    expect([race.view(0).status, race.swap(0)]).toEqual(['racing', undefined]);
  });

  it('plays as in the candy game, is told to her alone, and leaves the other boards as they were', () => {
    const race = new Race([1, 1]).go();
    const [alone, other, swap] = [new Table(match3Game, { level: LEVEL }, SEED), race.view(1), race.nextSwap(0)];
    alone.send(swap);
    expect(race.eventsOf(() => race.send(swap, 0))).toEqual([{ type: 'moved', number: 1, steps: alone.events, to: 0 }]);
    expect(race.view(0).play).toMatchObject({ board: alone.state.board, tally: alone.state.tally, movesLeft: 3 });
    expect(race.view(1)).toEqual(other);
  });

  it('counts once, however often it is sent', () => {
    const race = new Race([1]).go();
    const hammer = { type: 'hammer', cell: 0, number: 1 };
    expect([race.send(hammer, 0), race.send(hammer, 0)]).toEqual([undefined, 'already-played']);
  });

  it.each([
    ['skips a number', { type: 'shuffle', number: 2 }, 0, 'not-the-next-move'],
    ['swaps strangers', { type: 'swap', from: 0, to: 14, number: 1 }, 0, 'illegal-swap'],
    ['aims off the board', { type: 'hammer', cell: 36, number: 1 }, 0, 'no-candy-there'],
    ['needs a booster that the level lacks', { type: 'bomb', cell: 0, number: 1 }, 0, 'no-such-booster'],
    ['comes from the host', { type: 'shuffle', number: 1 }, HOST, 'no-such-seat'],
    ['is one of the host’s', { type: 'end' }, 0, 'not-the-host'],
  ])('is refused when it %s', (_, intent, seat, reason) => {
    expect(new Race([1]).go().send(intent, seat)).toBe(reason);
  });

  it('may be a booster, which costs no move, until her moves run out', () => {
    const race = new Race([1, 1]).go();
    race.send({ type: 'hammer', cell: 0, number: 1 }, 0);
    expect([0, 1].map((seat) => race.view(seat).play)).toMatchObject([
      { movesLeft: 4, boosters: { hammer: 0 } },
      { movesLeft: 4, boosters: { hammer: 1 } },
    ]);
    race.playOut(0);
    expect([race.view(0).status, race.send({ type: 'shuffle', number: 6 }, 0)]).toEqual([
      'out-of-moves',
      'out-of-moves',
    ]);
  });

  it('that meets the goals pays a bonus once, and she plays on', () => {
    const [race, endless] = [new Race([1], { goals: [{ type: 'score', count: 100 }] }).go(), new Race([1]).go()];
    race.swap(0);
    race.wait(ANNOUNCE_MS);
    expect(race.events.at(-1)).toMatchObject({ type: 'feat', kind: 'goal', seat: 0, to: 'board' });
    race.playOut(0);
    endless.playOut(0);
    expect(race.scoreOf(0) - endless.scoreOf(0)).toBe(1000 + 3 * 250);
  });
});

describe('places', () => {
  it('are told once a second, to those whose place has changed', () => {
    const race = new Race([1, 1, 1, 1]).go();
    const told = () =>
      race.eventsOf(() => race.wait(ANNOUNCE_MS)).flatMap(({ type, to }) => (type === 'placed' ? to : []));
    [0, 0, 0, 1, 2].forEach((seat) => race.swap(seat));
    expect(race.view(0).place).toBeNull();
    expect(told()).toEqual([0, 1, 2]);
    expect(race.view().lanes).toMatchObject(race.result().standings);
    race.swap(1);
    expect(told()).toEqual([2]);
    expect([0, 1, 2, 3].map((seat) => race.view(seat).place)).toEqual([
      ...[1, 2, 3].map((rank) => ({ rank, of: 4 })),
      null,
    ]);
    expect(raceGame.deadline(race.state)).toBe(COUNTDOWN_MS + MINUTE);
  });

  it('are shared by equal scores, however slow the second was', () => {
    const race = new Race([1, 1, 1]).go();
    race.playOut(1);
    race.wait(30_000);
    race.playOut(2);
    expect(race.result().standings.map(({ seat, rank }) => [seat, rank])).toEqual([
      [1, 1],
      [2, 1],
      [0, 3],
    ]);
  });

  it('close up when a player is removed, who is neither called out nor heard again', () => {
    const race = new Race([1, 1], { goals: [{ type: 'score', count: 100 }] }).go();
    [0, 0, 1].forEach((seat) => race.swap(seat));
    race.send({ type: 'remove', player: 0 });
    expect(race.eventsOf(() => race.wait(ANNOUNCE_MS))).toEqual([{ type: 'placed', to: 1 }]);
    expect([race.view(1).place, race.swap(0)]).toEqual([{ rank: 1, of: 1 }, 'no-such-seat']);
    expect(race.result().standings).toHaveLength(1);
  });
});

describe('the race', () => {
  it('ends soon after everyone’s moves run out', () => {
    const race = new Race([1, null]).go();
    [0, 1].forEach((seat) => race.playOut(seat));
    race.wait(FINISH_MS - 1);
    expect(race.view().phase).toBe('finish');
    race.wait(1);
    expect([race.view().phase, race.view(0).place, race.result().finished]).toEqual(['over', { rank: 1, of: 2 }, true]);
  });

  it('ends soon after the time does', () => {
    const race = new Race([1]).go();
    race.wait(MINUTE - 1);
    expect(race.swap(0)).toBeUndefined();
    race.wait(1);
    expect([race.view(0).status, race.swap(0)]).toEqual(['time-up', 'too-late']);
    race.wait(FINISH_MS);
    expect(race.result().finished).toBe(true);
  });

  it('gives a late joiner the opening board, every move, and the time that is left', () => {
    const race = new Race([1]).go();
    const first = race.view(0);
    race.swap(0);
    race.wait(20_000);
    race.join();
    expect(race.view(1)).toEqual(first);
  });

  it('waits only a little for one who is away, and goes on if she comes back', () => {
    const race = new Race([1, 1]).go();
    race.playOut(0);
    race.send({ type: 'away' }, 1);
    race.wait(AWAY_GRACE_MS - 1);
    race.send({ type: 'back' }, 1);
    race.wait(5000);
    expect([race.view().phase, race.swap(1)]).toEqual(['racing', undefined]);
    race.send({ type: 'away' }, 1);
    race.wait(AWAY_GRACE_MS);
    expect(race.result().finished).toBe(true);
  });

  it('runs its full time while everybody is away', () => {
    const race = new Race([1, null]).go();
    [0, 1].forEach((seat) => race.send({ type: 'away' }, seat));
    race.wait(MINUTE - 1);
    expect(race.view().phase).toBe('racing');
    race.wait(1 + AWAY_GRACE_MS);
    expect(race.result().finished).toBe(true);
  });
});

describe('a pupil with more time', () => {
  it('plays on after the class, and nobody else sees or hears of it', () => {
    const race = new Race([1, 1.5, null]).go();
    race.swap(0);
    race.wait(MINUTE);
    const seen = [race.view(), race.view(0)];
    const events = race.eventsOf(() => {
      [1, 1, 2].forEach((seat) => expect(race.swap(seat)).toBeUndefined());
      race.wait(MINUTE / 2);
    });
    expect(events.map(({ type, to }) => `${type} ${to}`)).toEqual(['moved 1', 'moved 1', 'moved 2', 'time-up 1']);
    expect([race.view(), race.view(0)]).toEqual(seen);
    expect([race.swap(1), race.view(HOST).playing]).toEqual(['too-late', [2]]);
  });

  it('is waited for without limit if she has no timer, until the host goes on', () => {
    const race = new Race([null]).go();
    race.wait(60 * MINUTE);
    expect([race.view(0).endsAtMs, race.swap(0), race.result().finished]).toEqual([null, undefined, false]);
    expect([race.press('next'), race.view(0).place]).toEqual([undefined, { rank: 1, of: 1 }]);
  });
});

describe('the host', () => {
  it('adds time for everyone, and more for one who has more', () => {
    const race = new Race([1, 2]).go();
    race.press('add-time', { ms: 30_000 });
    const ends = ['board', 0, 1].map((viewer) => race.view(viewer).endsAtMs - COUNTDOWN_MS);
    expect(ends).toEqual([90_000, 90_000, 180_000]);
    race.wait(MINUTE);
    expect(race.swap(0)).toBeUndefined();
  });

  it('has only the buttons that are offered', () => {
    const race = new Race([1]).go();
    const { cue, offers } = raceGame.controls(race.state);
    expect([offers, race.press('skip'), race.press('next')]).toEqual([
      ['add-time'],
      'not-allowed-now',
      'not-allowed-now',
    ]);
    race.wait(MINUTE);
    expect(raceGame.controls(race.state).offers).toEqual(['next']);
    expect([race.press('add-time', { ms: 1000 }), race.send({ type: 'next', cue })]).toEqual(
      Array(2).fill('not-allowed-now'),
    );
    expect(new Race([1, 1]).send({ type: 'form-teams', count: 2, order: [] })).toBe('no-such-teams');
  });

  it.each([
    ['the lobby', () => undefined],
    ['the countdown', (race) => race.send({ type: 'start' })],
    ['the race', (race) => race.go().swap(0)],
    ['the finish', (race) => race.go().wait(MINUTE)],
  ])('can end it in %s, with the scores as they stand', (_, reach) => {
    const race = new Race([null]);
    reach(race);
    const score = race.scoreOf(0);
    expect(race.eventsOf(() => race.send({ type: 'end' }))).toEqual([{ type: 'over', to: 'all' }]);
    expect(race.result()).toMatchObject({ finished: true, standings: [{ seat: 0, score }] });
    expect([race.swap(0), raceGame.deadline(race.state)]).toEqual(['over', null]);
  });
});
