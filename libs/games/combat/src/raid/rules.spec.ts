import { DEFAULT_ABILITIES } from '../table';
import { LATE_MS } from './clocks';
import { BREAK_MS, IDLE_MS } from './fights';
import { raidGame } from './raid-game';
import { setupWith, TestRaid } from './test-raid';

/** Of the times tables. */
const LIMIT_MS = 15_000;
const FULL = { left: 10_000, full: 10_000 };

const withAbility = (id, changes = {}) =>
  setupWith({}, { ability: { ...DEFAULT_ABILITIES.find((each) => each.id === id), ...changes } });
const marks = (raid) => raid.table.result().answers.map(({ seat, right }) => [seat, right]);

describe('a fight', () => {
  it('multiplies the enemy’s HP by the players, and each hits with her own combo', () => {
    const raid = TestRaid.fighting(4);
    for (const seat of [0, 0, 1]) raid.answer(seat);
    expect(raid.board.foeHealth).toEqual({ left: 60_000 - 2130 - 2260 - 2130, full: 60_000 });
    expect([0, 1, 2].map((seat) => raid.pupil(seat).own.combo)).toEqual([2, 1, 0]);
    expect(raid.table.result().standings.slice(0, 2)).toEqual([
      { seat: 0, score: 44, rank: 1 },
      { seat: 1, score: 21, rank: 2 },
    ]);
  });

  it('divides a strike by the players, and takes the combo of her who missed alone', () => {
    const raid = TestRaid.fighting(4);
    for (const seat of [0, 0, 1]) raid.answer(seat);
    raid.answer(0, false);
    expect(raid.board.classHealth.left).toBe(9900);
    expect([0, 1].map((seat) => raid.pupil(seat).own.combo)).toEqual([1, 1]);
    expect(raid.pupil(0).turn).toMatchObject({ kind: 'correction', given: '-1' });
  });

  it('shows the board the same whoever missed', () => {
    const [first, second] = [0, 1].map((seat) => {
      const raid = TestRaid.fighting([{ timeFactor: seat + 1 }, { fewerChoices: seat === 0 }]);
      raid.answer(0);
      raid.answer(1);
      raid.answer(seat, false);
      return raid.board;
    });
    expect(first).toEqual(second);
  });

  it('scales abilities with the class', () => {
    const [thorny, healing, stunning] = [
      withAbility('damage_reflect'),
      withAbility('hp_regen'),
      withAbility('stun_chance', { chance: 100 }),
    ].map((setup) => TestRaid.fighting(4, setup));
    thorny.answer(0);
    healing.answer(0);
    stunning.answer(0, false);
    expect(thorny.board.classHealth.left).toBe(10_000 - 25);
    expect(healing.board.foeHealth.left).toBe(60_000 - 2130 + 75);
    expect(stunning.board.classHealth.left).toBe(10_000 - 200);
  });

  it('counts a dodged hit in her share', () => {
    const raid = TestRaid.fighting(2, withAbility('evasion', { chance: 100 }));
    raid.answer(0);
    expect(raid.board.foeHealth.left).toBe(30_000);
    expect(raid.pupil(0).own).toMatchObject({ score: 21, combo: 1 });
  });

  it('gives a late joiner a question at once, and counts her from the next enemy', () => {
    const raid = TestRaid.fighting(2);
    const late = raid.join();
    expect(raid.pupil(late).turn.kind).toBe('question');
    expect(raid.board.foeHealth.full).toBe(30_000);
    raid.press('skip');
    expect(raid.board.foeHealth.full).toBe(45_000);
    expect(marks(raid)).toEqual([]);
  });

  it('never lands a repeated or late move on the next question', () => {
    const raid = TestRaid.fighting(1);
    raid.answer(0);
    expect(raid.move(0, { type: 'answer', number: 1, given: '-1' })).toBe('no-place');
    expect(raid.send({ type: 'answered', number: 1, given: '-1', right: false }, 0)).toBe('not-her-question');
    raid.answer(0, false);
    expect(raid.answer(0)).toBe('already-answered');
    expect(raid.move(0, { type: 'proceed', number: 1 })).toBe('not-her-question');
    expect(marks(raid)).toEqual([
      [0, true],
      [0, false],
    ]);
  });

  it('opens a later layer with a combo, as a campaign would', () => {
    const raid = TestRaid.fighting(1, setupWith({ layer: 3 }));
    expect(raid.pupil(0).own.combo).toBe(40);
    expect(raid.board).toMatchObject({ foeHealth: { full: 19_500 }, classHealth: { full: 14_000 } });
  });
});

describe('between enemies', () => {
  it('heals the class, lets open questions be finished without a clock, and keeps their hits for the next', () => {
    const raid = TestRaid.fighting(3, setupWith({}, { hp: 10 }));
    raid.miss(0);
    raid.answer(0);
    raid.answer(0);
    expect(raid.board).toMatchObject({ phase: { kind: 'fallen' }, classHealth: FULL });

    raid.wait(600_000);
    raid.answer(1);
    raid.answer(2, false);
    expect(raid.pupil(1).turn.kind).toBe('waiting');
    raid.press('next');
    expect(raid.board).toMatchObject({ place: 1, foeHealth: { left: 3000 - 2130, full: 3000 }, classHealth: FULL });
    expect(marks(raid).slice(-2)).toEqual([
      [1, true],
      [2, false],
    ]);
  });

  it('gives a question that was left open its whole time again', () => {
    const raid = TestRaid.fighting(2, setupWith({}, { hp: 1 }));
    raid.wait(LIMIT_MS - 1);
    raid.answer(0);
    raid.wait(1000);
    raid.press('next');
    expect(raid.pupil(1).turn).toMatchObject({ number: 1, endsAtMs: raid.table.nowMs + LIMIT_MS });
  });

  it('goes on by itself once the host says so', () => {
    const raid = TestRaid.fighting(1);
    raid.beatFoe();
    raid.wait(60_000);
    raid.send({ type: 'advance-alone', isOn: true });
    raid.wait(BREAK_MS.fallen - 1);
    expect(raid.board.phase.kind).toBe('fallen');
    raid.wait(1);
    expect(raid.board).toMatchObject({ place: 1, phase: { kind: 'fight' } });
  });
});

describe('a pupil whose time runs out', () => {
  it('takes the miss, and sees the answer, when she shows that she is there', () => {
    const raid = TestRaid.fighting(2);
    raid.wait(LIMIT_MS);
    expect(raid.pupil(0).turn).toEqual({ kind: 'late', number: 1 });
    expect(raid.answer(0)).toBe('too-late');
    raid.wait(2000);
    raid.tap(0, 'concede');
    expect(raid.table.result().answers).toMatchObject([{ seat: 0, given: null, right: false, timeMs: LIMIT_MS }]);
    expect(raid.board.classHealth.left).toBe(9800);
  });

  it('costs nothing and gets no mark if she has walked off, and is not counted until she is back', () => {
    const raid = TestRaid.fighting([{}, { timeFactor: null }]);
    raid.wait(LIMIT_MS + LATE_MS);
    expect(raid.tap(0, 'concede')).toBe('not-allowed-now');
    raid.wait(60_000);
    raid.press('skip');
    expect(raid.pupil(0).turn).toEqual({ kind: 'resting', number: 1 });
    expect(raid.board).toMatchObject({ classHealth: FULL, foeHealth: { full: 15_000 } });
    expect(marks(raid)).toEqual([]);

    raid.tap(0, 'proceed');
    expect(raid.pupil(0).turn).toMatchObject({ kind: 'question', number: 2 });
  });

  it('is not waited for when she has no timer and has long done nothing', () => {
    const raid = TestRaid.fighting(2, setupWith({ pace: 'off' }));
    raid.wait(IDLE_MS);
    raid.answer(0);
    raid.press('skip');
    expect(raid.board.foeHealth.full).toBe(15_000);
    expect(raid.answer(1)).toBeUndefined();
  });

  it('keeps her question while her device is away, so that an answer on its way still counts', () => {
    const raid = TestRaid.fighting([{}, { timeFactor: null }]);
    raid.send({ type: 'away' }, 0);
    raid.wait(60_000);
    raid.press('skip');
    expect(raid.board).toMatchObject({ classHealth: FULL, foeHealth: { full: 15_000 } });
    raid.send({ type: 'back' }, 0);
    expect(raid.pupil(0).turn).toMatchObject({ number: 1, endsAtMs: 60_000 + LIMIT_MS });
    raid.answer(0);
    expect(marks(raid)).toEqual([[0, true]]);
  });
});

describe('the host', () => {
  it('adds time to every open question', () => {
    const raid = TestRaid.fighting([{}, { timeFactor: 2 }, { timeFactor: null }]);
    raid.press('add-time', 10_000);
    raid.wait(LIMIT_MS + 9999);
    expect([0, 1, 2].map((seat) => raid.pupil(seat).turn.endsAtMs)).toEqual([25_000, 40_000, null]);
  });

  it('skips one enemy with a double tap, and it does not count as beaten', () => {
    const raid = TestRaid.fighting(2);
    const { cue } = raidGame.controls(raid.table.state);
    raid.send({ type: 'skip', cue });
    expect(raid.send({ type: 'skip', cue })).toBe('not-allowed-now');
    expect([raid.board.place, raid.table.result().beaten]).toEqual([1, 0]);
  });

  it('ends the raid with nobody marked for an open question', () => {
    const raid = TestRaid.fighting(2);
    raid.answer(1);
    raid.send({ type: 'end' });
    expect(raid.table.result()).toMatchObject({ finished: true, ending: 'retired', hits: 1, players: 2 });
    expect(marks(raid)).toEqual([[1, true]]);
    expect([0, 1].map((seat) => raid.pupil(seat).own.rank)).toEqual([2, 1]);
  });

  it('is the only one who may lead or deal', () => {
    const raid = TestRaid.fighting(2);
    for (const intent of [{ type: 'end' }, { type: 'rally' }, { type: 'asked', player: 1 }])
      expect(raid.send(intent, 0)).toBe('not-the-host');
  });
});

describe('the end', () => {
  it('is a victory after ten enemies, with an entrance for each boss', () => {
    const raid = TestRaid.fighting(3, setupWith({ advancesAlone: true }, { hp: 30 }));
    const entrances = [];
    while (!raid.board.summary) {
      if (raid.board.phase.kind === 'entrance') entrances.push(raid.board.place);
      raid.beatFoe();
      raid.wait(raid.board.phase.endsAtMs - raid.table.nowMs);
    }
    expect(entrances).toEqual([4, 9]);
    expect(raid.board.summary).toMatchObject({ ending: 'won', beaten: 10 });
  });

  const beatenDown = (advancesAlone) => {
    const raid = TestRaid.fighting(2, setupWith({ advancesAlone }, { multiplier: 25 }));
    raid.miss(0);
    raid.miss(1);
    expect(raid.board).toMatchObject({ phase: { kind: 'down' }, classHealth: { left: 0 } });
    return raid;
  };

  it('is a defeat when the class is out of HP and goes on', () => {
    const [led, alone] = [false, true].map(beatenDown);
    led.press('next');
    alone.wait(BREAK_MS.down);
    expect([led, alone].map(({ board }) => board.summary.ending)).toEqual(['defeated', 'defeated']);
  });

  it('is put off by a rally, after which the enemy strikes more softly', () => {
    const raid = beatenDown(true);
    raid.send({ type: 'rally' });
    expect(raid.send({ type: 'rally' })).toBe('not-allowed-now');
    raid.miss(0);
    expect(raid.board).toMatchObject({ help: 60, classHealth: { left: 8000 }, phase: { kind: 'fight' } });
  });
});
