/** Players and teams sit at 0, 1, 2, … A log names nobody in any other way. */
export type Seat = number;

/** The teacher, or whoever else leads the game. */
export const HOST: Seat = -1;

/** The board is seen by the whole class, so its view holds no secret. */
export type Viewer = Seat | 'board';

/** What somebody wants to do. */
export interface Intent {
  type: string;
}

/** Logged by the host when the game's next deadline passes. Ticks are never logged. */
export interface Deadline {
  type: 'deadline';
}

export interface Stamp {
  /** Unique within the run, so that sending an input twice is harmless. */
  id: string;
  seat: Seat;
  /** Time within the run. It stands still in a pause or an outage. */
  atMs: number;
}

export type Input<I extends Intent = Intent> = Stamp & (I | Deadline);

export interface Refusal {
  inputId: string;
  reason: string;
}

export interface Step<State, Event> {
  state: State;
  events: Event[];
  /** A refused input changes nothing and is not logged. */
  refused: Refusal[];
}

/** One row of the `answers` table, which every game fills in the same way. */
export interface Answer {
  seat: Seat;
  /** In a game that calls pupils to the board: the seat of the one who answered for `seat`, if anybody did. */
  by?: Seat | null;
  questionId: string;
  revision: number;
  skill: string;
  /** Null for a spoken answer, or none. */
  given: string | null;
  right: boolean;
  /** How long the seat took. */
  timeMs: number;
}

export interface Standing {
  seat: Seat;
  score: number;
  /** From 1. Seats that nothing separates share a rank. */
  rank: number;
}

/** What a run has earned so far. A game adds its own detail. */
export interface Result {
  finished: boolean;
  /** Best first. */
  standings: Standing[];
  /** In the order given. A correction changes its entry, and never moves it. */
  answers: Answer[];
}

/** The types that one game is made of. All are plain JSON. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  intent: Intent;
  event: { type: string };
  view: unknown;
  result: Result;
}

/** The rules of a game. Every function is pure, so a seed and a log always give the same state. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Raised whenever an old log would replay to a different state. */
  readonly rulesVersion: number;
  start(setup: T['setup'], seed: number): T['state'];
  step(state: T['state'], inputs: readonly Input<T['intent']>[]): Step<T['state'], T['event']>;
  /** The run time at which the host must log a deadline input, or null while the game waits for a person. */
  deadline(state: T['state']): number | null;
  view(state: T['state'], viewer: Viewer): T['view'];
  result(state: T['state']): T['result'];
}
