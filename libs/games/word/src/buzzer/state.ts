import type { LiveEvent, LiveSetup, LiveState, RoomIntent, Seat } from '@teneffus/engine';
import type { WordSetup } from '../setup';
import type { WordEvent, WordState } from '../state';

/** A hosted game with one hand and one game clock, which all teams share. */
export interface BuzzerSetup extends WordSetup, LiveSetup {}

/** Every move names its word by number, from 1, so that one which is late never lands on the next. */
export interface Buzz {
  type: 'buzz';
  word: number;
  /** The run time on her device. It can only get a buzz refused: who was first is decided by arrival. */
  pressedAtMs: number;
}

export type HostMove =
  | { type: 'open-letter' | 'show-word' | 'judge-right' | 'judge-wrong'; word: number }
  /** For a team that calls out, or has no device. */
  | { type: 'start-guess'; word: number; team: number }
  /** It names the new verdict, so that the board and the remote cannot undo each other. */
  | { type: 'flip-verdict'; word: number; isRight: boolean };

export type BuzzerMove = Buzz | HostMove;
export type BuzzerIntent = RoomIntent | BuzzerMove;

/** `changed` makes no sound, and only brings a new view. */
export type BuzzerEvent = (WordEvent | { type: 'changed' }) & Pick<LiveEvent, 'to'>;

export interface Guesser {
  team: number;
  /** Null when the teacher started the guess. */
  seat: Seat | null;
}

/** Its phase is `handover` while the room is in its lobby. */
export interface BuzzerState extends LiveState, WordState {
  readonly setup: BuzzerSetup;
  /** By card. Null for a word that nobody has guessed at. */
  guessers: readonly (Guesser | null)[];
  /** All the time that the open guess was given. Null for no timer. */
  guessLimitMs: number | null;
  /** The guess has been spoken, and the word is up so that a teacher with no remote can judge it. */
  isShown: boolean;
  /** Cards whose guess ran out while the pupil was away, which is no miss of hers. */
  excused: readonly number[];
  /** How many of the ended words have a verdict that can no longer change. */
  settledCount: number;
}

/** The one hand and clock of the hosted game that this one is built on. */
export const SHARED = 0;

export const guesserOf = (state: BuzzerState, card = state.turn.card) => state.guessers[card] ?? null;
