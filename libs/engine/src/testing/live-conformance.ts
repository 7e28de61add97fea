import { HOST, type Seat } from '../game';
import { entriesOf } from '../ledger';
import type { LiveGame, LiveTypes, RoomIntent } from '../live';
import type { Random } from '../random';
import { describeConformance, type Conformance, type Move } from './conformance';

export interface LiveConformance<T extends LiveTypes> extends Omit<Conformance<T>, 'move'> {
  /** One of the game's own moves, once it has started. The suite plays the roster and the host's buttons itself. */
  move(random: Random, state: T['state']): Move<T> | null;
}

const MOST_PLAYERS = 6;
const ADDED_MS = 2000;

/** The shared suite, with players who come and go and a host who presses anything, and what a room relies on besides. */
export function describeLiveConformance<T extends LiveTypes>(game: LiveGame<T>, subject: LiveConformance<T>): void {
  const move = (random: Random, state: T['state']): Move<T> => {
    const own = state.stage === 'playing' && random.below(3) > 0 ? subject.move(random, state) : null;
    return own ?? { waitMs: state.stage === 'lobby' ? 0 : random.below(1500), ...roomMove(game, state, random) };
  };
  const press = (state: T['state'], intent: RoomIntent) => {
    const own: T['intent'] = intent;
    return game.step(state, [{ ...own, id: 'pressed', seat: HOST, atMs: state.nowMs }]);
  };

  describeConformance(game, { ...subject, move }, (runs) => {
    /** Those in which a deadline is due take no other input. */
    const openStates = () =>
      runs()
        .flatMap(({ states }) => states)
        .filter((state) => state.stage !== 'over' && (game.deadline(state) ?? Infinity) > state.nowMs);

    it('can be ended at any point, and keeps the answers that it has listed', () => {
      for (const state of openStates()) {
        const { state: ended, refused } = press(state, { type: 'end' });
        const listed = entriesOf(state.answers);
        expect([refused, ended.stage, game.deadline(ended)]).toEqual([[], 'over', null]);
        expect(entriesOf(ended.answers).slice(0, listed.length)).toEqual(listed);
      }
    });

    it('takes each button that it offers, and none that was pressed for another cue', () => {
      for (const state of openStates()) {
        const { cue, offers } = game.controls(state);
        for (const type of offers) {
          expect(press(state, { type, cue, ms: ADDED_MS }).refused).toEqual([]);
          expect(press(state, { type, cue: cue + 1, ms: ADDED_MS }).refused).toHaveLength(1);
        }
      }
    });

    it('gives a viewer the same parts throughout', () => {
      const states = runs().flatMap((run) => run.states.filter(({ players }) => players.length > 0));
      for (const viewer of ['board', HOST, 0] as const) {
        const parts = states.map((state) => Object.entries(game.view(state, viewer)));
        const names = parts.map((entries) => entries.flatMap(([name, part]) => (part === undefined ? [] : [name])));
        expect(new Set(names.map((list) => list.sort().join())).size).toBe(1);
      }
    });

    it('tells every player whose view changes in play', () => {
      for (const { table } of runs()) {
        let before = game.start(table.setup, table.seed);
        for (const input of table.inputs) {
          const { state, events } = game.step(before, [input]);
          const isTold = (seat: Seat) => input.seat === seat || events.some(({ to }) => to === seat || to === 'all');
          const untold = [...before.players.keys()].filter(
            (seat) => state.stage !== 'lobby' && state.players[seat]?.presence !== 'removed' && !isTold(seat),
          );
          const viewsIn = (at: T['state']) => ({ input, views: untold.map((seat) => game.view(at, seat)) });
          expect(viewsIn(state)).toEqual(viewsIn(before));
          before = state;
        }
      }
    });

    it('ranks everybody but those who were removed', () => {
      for (const { table } of runs()) {
        const { players } = table.state;
        const ranked = table.result().standings.map(({ seat }) => seat);
        expect(ranked.sort()).toEqual([...players.keys()].filter((seat) => players[seat]?.presence !== 'removed'));
      }
    });
  });
}

function roomMove<T extends LiveTypes>(
  game: LiveGame<T>,
  state: T['state'],
  random: Random,
): { seat: Seat; intent: RoomIntent } {
  const { players, stage, teamSizes } = state;
  const byHost = (intent: RoomIntent) => ({ seat: HOST, intent });
  const player = random.below(Math.max(1, players.length));
  const roll = random.below(100);

  if (players.length < MOST_PLAYERS && roll < (stage === 'lobby' ? 60 : 8)) {
    const needs = { timeFactor: random.pick([1, 1, 2, null]), fewerChoices: random.below(4) === 0 };
    return { seat: players.length, intent: { type: 'join', ...needs } };
  }
  if (stage === 'lobby') {
    if (roll >= 85) return byHost({ type: 'start' });
    if (roll >= 80) return byHost({ type: 'form-teams', count: teamSizes.length, order: [player] });
    if (roll >= 70) return byHost({ type: 'move-player', player, team: random.below(2) });
  }
  if (roll < 18) return { seat: player, intent: { type: 'away' } };
  if (roll < 42) return { seat: player, intent: { type: 'back' } };
  if (roll < 44) return byHost({ type: 'remove', player });
  if (roll < 47) return byHost({ type: 'end' });
  if (roll < 54) return byHost({ type: 'advance-alone', isOn: random.below(2) === 0 });
  const type = random.pick(['next', 'next', 'next', 'next', 'skip', 'add-time'] as const);
  return byHost({ type, cue: game.controls(state).cue, ms: ADDED_MS });
}
