import type { Move, Snapshot, Turn } from '@teneffus/contracts';
import type { FailureCode } from '../api-failure';
import { dealDueAt, leadsToQuestion, showsVerdict } from './screens';

export interface RemoteState {
  snapshot: Snapshot | null;
  /** The game whose board has been downloaded. Until then her time does not run. */
  drawnGame: Snapshot['game'] | null;
  clockMs: number;
  /** The wall time at which the run time was `clockMs`. */
  syncedAtWallMs: number;
  isPaused: boolean;
  /** A move that waits for her next one, or for the deadline. */
  draft: Move | null;
  /** Under way. */
  turn: Turn | null;
  /** Whether the request under way has taken long enough for her to notice. */
  isSlow: boolean;
  /** From the turn that reached the goal until she chooses to play on. */
  isGoalNews: boolean;
  failure: FailureCode | null;
}

export const CLOSED: RemoteState = {
  snapshot: null,
  drawnGame: null,
  clockMs: 0,
  syncedAtWallMs: 0,
  isPaused: false,
  draft: null,
  turn: null,
  isSlow: false,
  isGoalNews: false,
  failure: null,
};

const DEAL: Move = { type: 'deal' };

const stepsToGoal = ({ goal }: Snapshot) => (goal ? Math.max(0, goal.count - goal.done) : 0);

/** Only once she has seen how her last answer went. */
export function isCelebrating({ snapshot, isGoalNews }: RemoteState): boolean {
  return isGoalNews && snapshot !== null && !showsVerdict(snapshot);
}

export function takesMoves(state: RemoteState): boolean {
  const { snapshot, drawnGame, turn, failure } = state;
  return snapshot?.game === drawnGame && !turn && !failure && !isCelebrating(state);
}

const isRunning = (state: RemoteState) => takesMoves(state) && !state.isPaused;

/** The turn that is sent if she does nothing. Null while the clock stands still. */
export function dueTurn(state: RemoteState): Turn | null {
  const { snapshot, draft } = state;
  if (!snapshot || !isRunning(state)) return null;
  const { step, deadlineMs } = snapshot;
  const dealAtMs = dealDueAt(snapshot);
  if (dealAtMs !== null) return { step, atMs: dealAtMs, moves: [DEAL] };
  if (deadlineMs === null) return null;
  // At the deadline itself the rules would refuse it.
  return draft ? { step, atMs: deadlineMs - 1, moves: [draft] } : { step, atMs: deadlineMs, moves: [] };
}

/** Brings the clock up to the wall time, but never past a turn that is due: that one is sent. */
export function catchUp(state: RemoteState, wallMs: number): RemoteState {
  const clockMs = state.clockMs + (isRunning(state) ? wallMs - state.syncedAtWallMs : 0);
  const due = dueTurn(state);
  const reached = due && due.atMs <= clockMs ? { clockMs: due.atMs, turn: due } : { clockMs };
  return { ...state, ...reached, syncedAtWallMs: wallMs };
}

/** Some screens have no pause of their own, so a move also ends one. */
export function makeMove(state: RemoteState, move: Move): RemoteState {
  const { snapshot, draft, clockMs } = state;
  if (!snapshot || !takesMoves(state)) return state;
  // Asking in the same turn saves a wait. At the goal she may go home, and no question is to be left open behind her.
  const mayStop = state.isGoalNews || (move.type === 'answer' && stepsToGoal(snapshot) === 1);
  const moves = [...(draft ? [draft] : []), move, ...(leadsToQuestion(snapshot, move) && !mayStop ? [DEAL] : [])];
  return { ...state, isPaused: false, turn: { step: snapshot.step, atMs: clockMs, moves } };
}

export function takeSnapshot(state: RemoteState, snapshot: Snapshot): RemoteState {
  // Asking again would never end.
  const dealtNothing =
    state.turn?.moves[0] === DEAL && snapshot.step === state.turn.step + 1 && dealDueAt(snapshot) !== null;
  if (dealtNothing) return { ...CLOSED, failure: 'not-enough-questions' };

  const reachesGoal = state.snapshot !== null && stepsToGoal(state.snapshot) > 0 && stepsToGoal(snapshot) === 0;
  return {
    ...state,
    ...{ snapshot, clockMs: snapshot.clockMs, draft: null, turn: null, isSlow: false },
    isGoalNews: snapshot.goal !== null && (state.isGoalNews || reachesGoal),
  };
}
