import type { Answered, Asked, Clock, QuestionRef, Roll, RollIntent, Seat } from '@teneffus/engine';
import type { QuizForm } from './setup';

/** `dealing` waits for the dealer. `break` comes after the last question, and offers the second go. */
export type Phase = 'lobby' | 'dealing' | 'asking' | 'revealed' | 'break' | 'over';

/** One seat's answer to one question. */
export interface Mark {
  /** Null for no answer. */
  given: string | null;
  right: boolean;
}

export const NO_ANSWER: Mark = { given: null, right: false };

/** One asking of one question. */
export interface Round {
  question: QuestionRef;
  order: number[];
  isSecondGo: boolean;
  askedAtMs: number;
  limitMs: number | null;
  /** Null with no limit. */
  clock: Clock | null;
  /** The thinking time, once the question is revealed. Null until then. */
  tookMs: number | null;
  /** By seat. */
  marks: readonly Mark[];
  /** With a class list, once it is revealed: who was called, by team. */
  called?: readonly (Seat | null)[];
}

export interface QuizState {
  nowMs: number;
  form: QuizForm;
  seatCount: number;
  questionCount: number;
  offersSecondGo: boolean;
  phase: Phase;
  isSecondGo: boolean;
  rounds: readonly Round[];
  roll?: Roll;
}

/** The host logs every one of these. */
export type QuizIntent =
  | Asked
  | (Answered & { by: Seat })
  /** Takes back a card that was tapped by mistake. */
  | { type: 'withdrawn'; by: Seat }
  | RollIntent
  | { type: 'reveal' | 'next' | 'second-go' | 'end' };

export type QuizEvent = { type: 'asked' | 'noted' | 'time-up' | 'revealed' | 'over' };
