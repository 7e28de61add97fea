// The part of the rules that all live games share: who plays, and in which team.
import { HOST, type Input, type Intent, type Seat } from '../game';
import { EMPTY_LEDGER } from '../ledger';
import type { LiveState, Player, RosterIntent } from './live-game';

export const MAX_TEAMS = 6;

/** What every live game's setup holds. */
export interface LiveSetup {
  /** 0 for no teams. */
  teamCount: number;
  advancesAlone: boolean;
}

const ROSTER_TYPES: readonly string[] = ['join', 'away', 'back', 'remove', 'form-teams', 'move-player'];

export const isRosterInput = (input: Intent): input is RosterIntent => ROSTER_TYPES.includes(input.type);

export function emptyLobby({ teamCount, advancesAlone }: LiveSetup): LiveState {
  const teamSizes = new Array<number>(teamCount).fill(0);
  return { nowMs: 0, stage: 'lobby', players: [], teamSizes, advancesAlone, answers: EMPTY_LEDGER };
}

/** A copy that `changeRoster` may change. A game copies its own lists besides. */
export function copyRoster<State extends LiveState>(state: State): State {
  return { ...state, players: [...state.players], teamSizes: [...state.teamSizes] };
}

export const isHere = (player: Player | undefined) => player?.presence === 'here';

/** Returns why it refuses, if it does. Telling the players is left to the game. */
export function changeRoster(state: LiveState, input: Input & RosterIntent): string | undefined {
  if (state.stage === 'over') return 'over';
  if (input.type === 'join') {
    if (input.seat !== state.players.length) return 'not-the-next-seat';
    const { timeFactor, fewerChoices } = input;
    state.players.push({ timeFactor, fewerChoices, team: null, presence: 'here' });
    if (state.teamSizes.length > 0) place(state, input.seat, state.teamSizes.indexOf(Math.min(...state.teamSizes)));
    return undefined;
  }
  if (input.type === 'away') return changePresence(state, input.seat, 'away');
  if (input.type === 'back') return changePresence(state, input.seat, 'here');
  if (input.seat !== HOST) return 'not-the-host';
  if (input.type === 'remove') return changePresence(state, input.player, 'removed');
  if (state.stage !== 'lobby') return 'already-started';
  if (input.type === 'form-teams') return formTeams(state, input.count, input.order);
  if (!isSeated(state, input.player) || state.teamSizes[input.team] === undefined) return 'no-such-seat';
  place(state, input.player, input.team);
  return undefined;
}

const isSeated = ({ players }: LiveState, seat: Seat) => (players[seat]?.presence ?? 'removed') !== 'removed';

function changePresence(state: LiveState, seat: Seat, presence: Player['presence']): string | undefined {
  const player = state.players[seat];
  if (!player || player.presence === 'removed') return 'no-such-seat';
  if (player.presence === presence) return 'no-change';
  state.players[seat] = { ...player, presence };
  if (presence === 'removed') place(state, seat, null);
  return undefined;
}

/** Whoever `order` does not name comes last. */
function formTeams(state: LiveState, count: number, order: readonly Seat[]): string | undefined {
  if (!Number.isInteger(count) || count < 0 || count === 1 || count > MAX_TEAMS) return 'no-such-teams';
  state.players = state.players.map((player) => ({ ...player, team: null }));
  state.teamSizes = new Array<number>(count).fill(0);
  if (count === 0) return undefined;
  const seats = [...new Set([...order, ...state.players.keys()])].filter((seat) => isSeated(state, seat));
  seats.forEach((seat, turn) => place(state, seat, turn % count));
  return undefined;
}

function place({ players, teamSizes }: LiveState, seat: Seat, team: number | null): void {
  const player = players[seat];
  if (!player) return;
  if (player.team !== null) teamSizes[player.team] = (teamSizes[player.team] ?? 0) - 1;
  if (team !== null) teamSizes[team] = (teamSizes[team] ?? 0) + 1;
  players[seat] = { ...player, team };
}
