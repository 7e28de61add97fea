import { HOST, type Game, type GameTypes, type Seat, type Viewer } from '../game';
import { Random } from '../random';
import { replay } from '../run';
import { Table } from '../table';

export interface Move<T extends GameTypes> {
  waitMs: number;
  seat: Seat;
  intent: T['intent'];
}

export interface Conformance<T extends GameTypes> {
  setup(random: Random): T['setup'];
  /** Any move at any moment, legal or not. Enough of them must lead to the end of the game. */
  move(random: Random, state: T['state']): Move<T>;
  /** Those who must not learn a secret. */
  audience: Viewer[];
  /**
   * The same state with everything that is still hidden replaced by something else. A view that shows no secret
   * cannot tell the two apart.
   */
  withOtherSecrets(state: T['state']): T['state'];
}

const SEEDS = Array.from({ length: 25 }, (_, index) => index + 1);
const MAX_MOVES = 3000;

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}

/** One seeded game, and each state that it went through. */
export interface Played<T extends GameTypes> {
  table: Table<T>;
  states: T['state'][];
}

/** What hosts rely on in every game, checked over seeded random play. `more` adds checks of the same games. */
export function describeConformance<T extends GameTypes>(
  game: Game<T>,
  subject: Conformance<T>,
  more?: (runs: () => Played<T>[]) => void,
): void {
  /** Every state is frozen, so a step that changed the one it was given would throw. */
  function play(seed: number): Played<T> {
    const random = Random.fromSeed(seed);
    const table = new Table(game, subject.setup(random), seed);
    const states = [table.state];
    const keep = () => {
      deepFreeze(table.state);
      if (table.state !== states.at(-1)) states.push(table.state);
    };
    for (let moves = 0; moves < MAX_MOVES && !table.result().finished; moves++) {
      const { waitMs, seat, intent } = subject.move(random, table.state);
      keep();
      table.wait(waitMs);
      keep();
      table.send(intent, seat);
    }
    keep();
    return { table, states };
  }

  describe(`the ${game.id} game`, () => {
    let runs: Played<T>[];
    const allStates = () => runs.flatMap(({ states }) => states);

    beforeAll(() => {
      runs = SEEDS.map(play);
    });

    it('comes to an end, and then has no deadline', () => {
      for (const { table } of runs) {
        expect(table.result().finished).toBe(true);
        expect(game.deadline(table.state)).toBeNull();
      }
    });

    it('replays a log that went through JSON, in one batch, to the same state and events', () => {
      for (const { table } of runs) {
        const { setup, seed, inputs, state, events } = table;
        expect(replay(game, throughJson({ setup, seed, inputs }))).toEqual({ state, events, refused: [] });
      }
    });

    it('plays on from a state that went through JSON at any point', () => {
      for (const { table } of runs) {
        const resumed = table.inputs.reduce<T['state']>(
          (state, input) => game.step(throughJson(state), [input]).state,
          game.start(table.setup, table.seed),
        );
        expect(resumed).toEqual(table.state);
      }
    });

    it('has states, views and results of plain JSON', () => {
      for (const state of allStates()) {
        const values = [state, game.view(state, 'board'), game.view(state, HOST), game.result(state)];
        expect(throughJson(values)).toStrictEqual(values);
      }
    });

    it('shows no secret in a view', () => {
      const pairs = allStates().map((state) => ({ state, other: subject.withOtherSecrets(state) }));
      expect(pairs.some(({ state, other }) => JSON.stringify(state) !== JSON.stringify(other))).toBe(true);
      for (const { state, other } of pairs) {
        for (const viewer of subject.audience) expect(game.view(other, viewer)).toEqual(game.view(state, viewer));
      }
    });

    it('refuses unknown, backdated and early inputs, and is not changed by them', () => {
      for (const { table } of runs) {
        let state = game.start(table.setup, table.seed);
        for (const input of table.inputs) {
          const bad = [
            { ...input, type: 'no-such-move' },
            { ...input, atMs: -1 },
            { ...input, type: 'deadline', seat: HOST, atMs: (game.deadline(state) ?? input.atMs) - 1 },
          ];
          const step = game.step(state, bad);
          expect(step.refused).toHaveLength(bad.length);
          expect({ state: step.state, events: step.events }).toEqual({ state, events: [] });
          state = game.step(state, [input]).state;
        }
      }
    });

    it('never takes back or moves an answer', () => {
      const places = (state: T['state']) =>
        game.result(state).answers.map(({ seat, questionId }) => [seat, questionId]);
      for (const { table, states } of runs) {
        const final = places(table.state);
        for (const earlier of states.map(places)) expect(final.slice(0, earlier.length)).toEqual(earlier);
      }
    });

    more?.(() => runs);
  });
}
