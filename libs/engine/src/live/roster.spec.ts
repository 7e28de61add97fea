import fc from 'fast-check';
import { HOST } from '../game';
import { changeRoster, copyRoster, emptyLobby, isHere, isRosterInput, MAX_TEAMS } from './roster';

const JOIN = { type: 'join', timeFactor: 1, fewerChoices: false };

const change = (state, intent, seat = HOST) => changeRoster(state, { id: 'x', atMs: 0, seat, ...intent });
const join = (state, needs) => change(state, { ...JOIN, ...needs }, state.players.length);
const teamsIn = ({ players }) => players.map(({ team }) => team);

function lobbyOf(playerCount, teamCount = 0) {
  const state = emptyLobby({ teamCount, advancesAlone: false });
  for (let seat = 0; seat < playerCount; seat++) join(state);
  return state;
}

it('seats a player with her needs, and nothing else of her input', () => {
  const state = lobbyOf(0);
  join(state, { timeFactor: null, fewerChoices: true });
  expect(state.players).toEqual([{ timeFactor: null, fewerChoices: true, team: null, presence: 'here' }]);
});

it('puts a newcomer in the smallest team, also in play', () => {
  const state = { ...lobbyOf(4, 3), stage: 'playing' };
  change(state, { type: 'remove', player: 2 });
  join(state);
  expect([teamsIn(state), state.teamSizes]).toEqual([
    [0, 1, null, 0, 2],
    [2, 1, 1],
  ]);
});

it('keeps the team of one who is away', () => {
  const state = lobbyOf(2, 2);
  change(state, { type: 'away' }, 1);
  expect([state.players.map(isHere), teamsIn(state)]).toEqual([
    [true, false],
    [0, 1],
  ]);
  change(state, { type: 'back' }, 1);
  expect([1, 2].map((seat) => isHere(state.players[seat]))).toEqual([true, false]);
});

it('deals teams in the order given, each player once, and the unnamed last', () => {
  const state = lobbyOf(5);
  change(state, { type: 'remove', player: 1 });
  change(state, { type: 'form-teams', count: 3, order: [4, 1, 4, 9, 2] });
  expect([teamsIn(state), state.teamSizes]).toEqual([
    [2, null, 1, 0, 0],
    [2, 1, 1],
  ]);
  change(state, { type: 'move-player', player: 3, team: 2 });
  expect(state.teamSizes).toEqual([1, 1, 2]);
  change(state, { type: 'form-teams', count: 0, order: [] });
  expect([teamsIn(state), state.teamSizes]).toEqual([Array(5).fill(null), []]);
});

it.each([
  ['lobby', JOIN, 1, 'not-the-next-seat'],
  ['lobby', JOIN, 4, 'not-the-next-seat'],
  ['over', JOIN, 3, 'over'],
  ['lobby', { type: 'back' }, 0, 'no-change'],
  ['lobby', { type: 'back' }, 2, 'no-such-seat'],
  ['lobby', { type: 'away' }, HOST, 'no-such-seat'],
  ['lobby', { type: 'remove', player: 1 }, 0, 'not-the-host'],
  ['lobby', { type: 'remove', player: 2 }, HOST, 'no-such-seat'],
  ['lobby', { type: 'form-teams', count: 2, order: [] }, 0, 'not-the-host'],
  ['lobby', { type: 'form-teams', count: 1, order: [] }, HOST, 'no-such-teams'],
  ['lobby', { type: 'form-teams', count: 2.5, order: [] }, HOST, 'no-such-teams'],
  ['lobby', { type: 'form-teams', count: MAX_TEAMS + 1, order: [] }, HOST, 'no-such-teams'],
  ['playing', { type: 'form-teams', count: 2, order: [] }, HOST, 'already-started'],
  ['lobby', { type: 'move-player', player: 0, team: 2 }, HOST, 'no-such-seat'],
  ['lobby', { type: 'move-player', player: 2, team: 0 }, HOST, 'no-such-seat'],
  ['playing', { type: 'move-player', player: 0, team: 1 }, HOST, 'already-started'],
])('at the stage %s refuses %j from seat %d as %s', (stage, intent, seat, reason) => {
  const state = { ...lobbyOf(3, 2), stage };
  change(state, { type: 'remove', player: 2 });
  expect([isRosterInput(intent), change(state, intent, seat)]).toEqual([true, reason]);
});

it('keeps team sizes true, and changes neither the original of a copy nor anything that it refuses', () => {
  const seats = fc.integer({ min: HOST, max: 6 });
  const intents = fc.record({
    type: fc.constantFrom('join', 'join', 'away', 'back', 'remove', 'form-teams', 'move-player'),
    player: seats,
    team: seats,
    count: seats,
    order: fc.array(seats),
  });
  fc.assert(
    fc.property(fc.array(intents, { maxLength: 30, size: 'max' }), (list) => {
      let state = lobbyOf(0, 2);
      for (const intent of list) {
        const [draft, before] = [copyRoster(state), JSON.stringify(state)];
        const seat = { join: state.players.length, away: intent.player, back: intent.player }[intent.type];
        if (change(draft, { ...JOIN, ...intent }, seat)) expect(draft).toEqual(state);
        expect(JSON.stringify(state)).toBe(before);
        state = draft;

        const { players, teamSizes } = state;
        expect(teamSizes).toEqual(teamSizes.map((_, team) => players.filter((player) => player.team === team).length));
        expect(players.map(({ team }) => team !== null)).toEqual(
          players.map(({ presence }) => teamSizes.length > 0 && presence !== 'removed'),
        );
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
