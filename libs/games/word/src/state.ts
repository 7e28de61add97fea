import type { Clock, RandomState, Seat } from '@teneffus/engine';
import { letterCount } from './letters';
import { POINTS_PER_LETTER, type WordCard, type WordSetup } from './setup';

/** All of them are the host's. The teams answer aloud. */
export const WORD_INTENTS = [
  'open-letter',
  'start-guess',
  'judge-right',
  'judge-wrong',
  'flip-verdict',
  'begin-round',
  'finish-after-round',
  'keep-playing',
  'end-game',
] as const;

export interface WordIntent {
  type: (typeof WORD_INTENTS)[number];
}

/** `revealed`: the last letter was opened. `unanswered`: the game clock or the game ended first. */
export type Outcome = 'right' | 'wrong' | 'timeout' | 'revealed' | 'unanswered';

export type WordEvent =
  | { type: 'asked'; seat: Seat }
  | { type: 'letter-opened' }
  | { type: 'guess-started' }
  | { type: 'word-ended'; outcome: Outcome }
  | { type: 'verdict-flipped'; outcome: Outcome }
  | { type: 'game-over' };

export type Phase =
  /** The next team comes to the board, with no clock running. Only between whole rounds. */
  | { kind: 'handover' }
  /** The new clue is up, but the buttons are off so that a double tap hits nothing. */
  | { kind: 'lead-in'; endsAtMs: number }
  | { kind: 'question' }
  | { kind: 'guess'; clock: Clock }
  /** The word that just ended is shown. With no end, it stays until a pupil who plays alone goes on. */
  | { kind: 'reveal'; endsAtMs: number | null }
  | { kind: 'over' };

/** A team and one of the words in its hand. */
export interface Turn {
  seat: Seat;
  card: number;
}

export interface EndedWord extends Turn {
  outcome: Outcome;
  lettersOpened: number;
  timeMs: number;
  /** What a pupil who plays alone wrote. */
  given?: string;
}

/** A step replaces these fields and never changes what they hold, so a shallow copy is enough. */
export interface WordState {
  readonly setup: WordSetup;
  random: RandomState;
  nowMs: number;
  phase: Phase;
  turn: Turn;
  askedAtMs: number;
  /** Which letters of the current word are open, counting letters only. */
  opened: readonly number[];
  /** Each team's game clock. */
  clocks: readonly Clock[];
  ended: readonly EndedWord[];
  finishAfterRound: boolean;
}

export function cardOf(state: WordState, { seat, card }: Turn): WordCard {
  const found = state.setup.hands[seat]?.[card];
  if (!found) throw new RangeError(`Seat ${seat} has no word ${card}`);
  return found;
}

export function clockOf(state: WordState, seat: Seat): Clock {
  const found = state.clocks[seat];
  if (!found) throw new RangeError(`There is no seat ${seat}`);
  return found;
}

export function endedBy(state: WordState, seat: Seat): EndedWord[] {
  return state.ended.filter((word) => word.seat === seat);
}

export function valueOf(card: WordCard, lettersOpened: number): number {
  return (letterCount(card.answer) - lettersOpened) * POINTS_PER_LETTER;
}

/** What a flip turns each verdict into. The other outcomes were nobody's verdict. */
export const FLIPPED: Partial<Record<Outcome, Outcome>> = { right: 'wrong', wrong: 'right', timeout: 'right' };
