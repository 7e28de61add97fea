import type { CallOrder } from '@teneffus/engine';
import { CARD_COUNT, type Pace, type PlaySet } from '@teneffus/questions';

/**
 * `solo`: one pupil, whose answer or whose clock ends the question. `cards`: teams hold up cards, the teacher notes
 * them, and the question ends when she reveals it.
 */
export const QUIZ_FORMS = ['solo', 'cards'] as const;
export type QuizForm = (typeof QUIZ_FORMS)[number];

export interface QuizSetup {
  form: QuizForm;
  seatCount: number;
  offersSecondGo: boolean;
  /** The drawn questions, in order. The rules only count them: reading them is for the dealer. */
  set: PlaySet;
  /** For a dealer that chooses each question as it goes, and so has drawn none. */
  questionCount?: number;
  pace: Pace;
  /** For a question with no limit of its own. Null leaves it to the question's type. */
  usualSeconds: number | null;
  /** With a class list: one pupil of each team is called for each question, and the team's card is her answer. */
  callOrder?: CallOrder;
}

/** From 0, for A. */
export const CARD_PLACES = Array.from({ length: CARD_COUNT }, (_, place) => place);

export const QUIZ_LIMITS = {
  teamCount: { min: 1, max: 6 },
  questionCount: { min: 1, max: 50 },
  thinkSeconds: { min: 10, max: 120 },
} as const;

export interface CardOptions {
  teamCount: number;
  questionCount: number;
  /** Null for no thinking clock. */
  thinkSeconds: number | null;
  secondGo: boolean;
}

export const DEFAULT_CARD_OPTIONS = {
  teamCount: 4,
  questionCount: 10,
  thinkSeconds: 30,
  secondGo: true,
} satisfies CardOptions;

/** For noting the cards, the reveal and a word on the answer. */
const SECONDS_AROUND_A_QUESTION = 35;

export function estimateMinutes({
  questionCount,
  thinkSeconds,
}: Pick<CardOptions, 'questionCount' | 'thinkSeconds'>): number {
  const seconds = (thinkSeconds ?? DEFAULT_CARD_OPTIONS.thinkSeconds) + SECONDS_AROUND_A_QUESTION;
  return Math.ceil((questionCount * seconds) / 60);
}
