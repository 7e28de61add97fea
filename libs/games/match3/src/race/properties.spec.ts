import { HOST, Random } from '@teneffus/engine';
import { describeConformance, Table } from '@teneffus/engine/testing';
import fc from 'fast-check';
import { COUNTDOWN_MS, raceGame } from '.';
import { STARTER_PACK } from '../starter';

const SEATS = [0, 1, 2, 3];

const setupOf = (random) => ({
  level: { ...random.pick(STARTER_PACK.levels), moves: 4 },
  seconds: 30,
  teamCount: 0,
  advancesAlone: false,
});
const join = (timeFactor) => ({ type: 'join', timeFactor, fewerChoices: false });

/** Anything that happens in a room, except a move. */
function happening(random) {
  const [seat, cue] = [random.pick(SEATS), random.below(3)];
  if (random.below(80) === 0) return [random.pick([{ type: 'end' }, { type: 'remove', player: seat }]), HOST];
  return random.pick([
    [join(random.pick([1, 1, 1.5, null])), seat],
    [join(1), seat],
    [{ type: random.pick(['away', 'back', 'back']) }, seat],
    [{ type: 'start' }, HOST],
    [{ type: random.pick(['add-time', 'skip', 'next']), cue, ms: 1000 }, HOST],
  ]);
}

function legalMove(table, seat, random) {
  const { swaps, played } = table.view(seat).play;
  const booster = { type: random.pick(['hammer', 'bomb', 'shuffle']), cell: random.pick(swaps).from };
  return { ...(random.below(6) === 0 ? booster : { type: 'swap', ...random.pick(swaps) }), number: played + 1 };
}

it('gives a player the same board and score for the same moves, whatever the others do meanwhile', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = Random.fromSeed(seed);
      const setup = setupOf(random);
      const [crowd, alone] = [SEATS, [0]].map((seats) => {
        const table = new Table(raceGame, setup, seed);
        seats.forEach((seat) => table.send(join(1), seat));
        table.send({ type: 'start' });
        table.wait(COUNTDOWN_MS);
        return table;
      });
      while (crowd.view(3).status === 'racing') {
        const seat = random.pick(SEATS);
        const move = legalMove(crowd, seat, random);
        crowd.send(move, seat);
        if (random.below(3) === 0) expect(crowd.send(move, seat)).toBeDefined();
        if (seat === 3) alone.send(move, 0);
      }
      expect(crowd.view(3).play).toEqual(alone.view(0).play);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('tells every player whose view changes, since a room sends her nothing otherwise', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = Random.fromSeed(seed);
      const table = new Table(raceGame, setupOf(random), seed);
      const untold = [];
      const watch = (action) => {
        const [before, logged] = [
          table.state.players.map((_, seat) => JSON.stringify(table.view(seat))),
          table.inputs.length,
        ];
        table.events.length = 0;
        action();
        const told = [...table.events.map(({ to }) => to), ...table.inputs.slice(logged).map(({ seat }) => seat)];
        before.forEach((view, seat) => {
          const isSpared =
            told.includes('all') || told.includes(seat) || table.state.players[seat].presence === 'removed';
          if (!isSpared && JSON.stringify(table.view(seat)) !== view) untold.push([seat, table.inputs.at(-1)]);
        });
      };
      for (let turn = 0; turn < 120 && !table.result().finished; turn++) {
        const seat = random.pick(SEATS);
        watch(() => table.wait(random.below(2000)));
        watch(() =>
          table.send(...(random.below(3) === 0 ? [legalMove(table, seat, random), seat] : happening(random))),
        );
      }
      expect(untold).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

describeConformance(raceGame, {
  setup: setupOf,

  move(random) {
    const from = random.below(56);
    const swap = { type: 'swap', from, to: from + random.pick([1, 7, 8]) };
    const move = random.below(10) === 0 ? { type: random.pick(['hammer', 'bomb', 'shuffle']), cell: from } : swap;
    const [intent, seat] =
      random.below(12) === 0 ? happening(random) : [{ ...move, number: random.between(1, 3) }, random.pick(SEATS)];
    return { waitMs: random.below(200), seat, intent };
  },

  audience: ['board', HOST, ...SEATS],

  /** The secret is which candies fall next. */
  withOtherSecrets(state) {
    const redrawn = (racer) => ({ ...racer, random: Random.fromSeed(7).save() });
    return { ...state, opening: redrawn(state.opening), racers: state.racers.map(redrawn) };
  },
});
