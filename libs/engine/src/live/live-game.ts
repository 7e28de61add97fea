// What a room needs of a game, besides what any host does.
import type { Answer, Game, GameTypes, Seat, Viewer } from '../game';
import type { Ledger } from '../ledger';

export type Stage = 'lobby' | 'playing' | 'over';

/** Her personal settings, as far as rules heed them. */
export interface Needs {
  /** What her time limits are multiplied by. Null for no timer. */
  timeFactor: number | null;
  fewerChoices: boolean;
}

export interface Player extends Needs {
  /** From 0. Null in a room without teams. */
  team: number | null;
  /** `away`: her device has been gone for a while. Nobody waits for her, and she misses nothing. */
  presence: 'here' | 'away' | 'removed';
}

/** Final once it is listed. */
export interface LiveAnswer extends Answer {
  /** Asked again soon after she saw its key. */
  isRetry?: boolean;
}

export interface LiveState {
  nowMs: number;
  stage: Stage;
  /** By seat. */
  players: Player[];
  /** How many players each team has. Empty when everyone plays for herself. */
  teamSizes: number[];
  /** Whether the game goes on after a reveal without waiting for the host. */
  advancesAlone: boolean;
  answers: Ledger<LiveAnswer>;
}

/** Who is in the room. `join`, `away` and `back` are logged under the player's seat, and the rest under the host's. */
export type RosterIntent =
  | ({ type: 'join' } & Needs)
  | { type: 'away' }
  | { type: 'back' }
  | { type: 'remove'; player: Seat }
  /** The players in `order` are dealt out in turn. No teams with a count of 0. */
  | { type: 'form-teams'; count: number; order: Seat[] }
  | { type: 'move-player'; player: Seat; team: number };

/** The host's buttons. A `cue` names what she saw, so a double tap or a second board skips nothing. */
export type LeadIntent =
  | { type: 'start' }
  | { type: 'next'; cue: number }
  | { type: 'skip'; cue: number }
  | { type: 'add-time'; cue: number; ms: number }
  | { type: 'advance-alone'; isOn: boolean }
  | { type: 'end' };

export type RoomIntent = RosterIntent | LeadIntent;

export interface Controls {
  /** Changes whenever `next` or `skip` would mean something else. */
  cue: number;
  /** Which of the host's buttons work now. */
  offers: ('next' | 'skip' | 'add-time')[];
  /** `next` would cut the class's time short, so its button says so. */
  nextReveals?: true;
}

/**
 * An event is also how a room learns whose view has changed. `board` stands for the host's remote too. The board's
 * view, and that of a seat whose input was accepted, count as changed without one.
 */
export interface LiveEvent {
  type: string;
  to: Viewer | 'all';
}

export interface TeamStanding {
  team: number;
  score: number;
  rank: number;
}

export interface LiveTypes extends GameTypes {
  state: LiveState;
  event: LiveEvent;
  /** A room sends only those of its top-level parts that have changed, so none may ever be left out or undefined. */
  view: object;
  /** Standings leave out removed players. */
  result: GameTypes['result'] & { teams: TeamStanding[] };
}

/** Its intents include every `RoomIntent`. `view(state, HOST)` is the teacher's remote, which may show a secret. */
export interface LiveGame<T extends LiveTypes = LiveTypes> extends Game<T> {
  readonly maxPlayers: number;
  controls(state: T['state']): Controls;
}
