import { HOST, Random } from '@teneffus/engine';
import { describeLiveConformance, Table } from '@teneffus/engine/testing';
import fc from 'fast-check';
import { COUNTDOWN_MS, raceGame } from '.';
import { STARTER_PACK } from '../starter';
import { ANNOUNCE_MS } from './places';

const SEATS = [0, 1, 2, 3];

const setupOf = (random) => ({
  level: { ...random.pick(STARTER_PACK.levels), moves: 4 },
  seconds: 30,
  teamCount: 0,
  advancesAlone: false,
});

function racing(setup, seed, seats) {
  const table = new Table(raceGame, setup, seed);
  seats.forEach((seat) => table.send({ type: 'join', timeFactor: 1, fewerChoices: false }, seat));
  table.send({ type: 'start' });
  table.wait(COUNTDOWN_MS);
  return table;
}

function legalMove({ play: { swaps, played } }, random) {
  const booster = { type: random.pick(['hammer', 'bomb', 'shuffle']), cell: random.pick(swaps).from };
  return { ...(random.below(6) === 0 ? booster : { type: 'swap', ...random.pick(swaps) }), number: played + 1 };
}

it('gives a player the same board and score for the same moves, whatever the others do meanwhile', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = Random.fromSeed(seed);
      const setup = setupOf(random);
      const [crowd, alone] = [SEATS, [0]].map((seats) => racing(setup, seed, seats));
      while (crowd.view(3).status === 'racing') {
        const seat = random.pick(SEATS);
        const move = legalMove(crowd.view(seat), random);
        crowd.send(move, seat);
        if (random.below(3) === 0) expect(crowd.send(move, seat)).toBeDefined();
        if (seat === 3) alone.send(move, 0);
      }
      expect(crowd.view(3).play).toEqual(alone.view(0).play);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('never lets a place disagree with the scores for longer than a second', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = Random.fromSeed(seed);
      const table = racing(setupOf(random), seed, SEATS);
      for (let round = 0; round < 5; round++) {
        for (const seat of SEATS) {
          table.wait(random.below(700));
          if (random.below(2) === 0) table.send(legalMove(table.view(seat), random), seat);
        }
        table.wait(ANNOUNCE_MS);
        const scores = SEATS.map((seat) => table.view(seat).play.tally.score);
        const ranks = scores.map((own) => (own > 0 ? 1 + scores.filter((other) => other > own).length : undefined));
        expect(SEATS.map((seat) => table.view(seat).place?.rank)).toEqual(ranks);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

describeLiveConformance(raceGame, {
  setup: setupOf,

  move(random, state) {
    const seat = random.pick(SEATS);
    const move = legalMove(raceGame.view(state, seat), random);
    const slip = random.below(8) === 0 ? random.pick([{ number: move.number - 1 }, { to: 0, cell: 500 }]) : {};
    return { waitMs: random.below(1500), seat, intent: { ...move, ...slip } };
  },

  audience: ['board', HOST, ...SEATS],

  /** The secret is which candies fall next. */
  withOtherSecrets(state) {
    const redrawn = (racer) => ({ ...racer, random: Random.fromSeed(7).save() });
    return { ...state, opening: redrawn(state.opening), racers: state.racers.map(redrawn) };
  },
});
