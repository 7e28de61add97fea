import type { Answered, LiveEvent, LiveState, RoomIntent, Seat, TeamStanding } from '@teneffus/engine';
import type { Language, QuestionFace } from '@teneffus/questions';
import type { ShowQuestion } from './setup';

/** Each question goes through the four in the middle. The last one has the podium in place of its leaders. */
export type ShowPhase = 'lobby' | 'ready' | 'asking' | 'revealed' | 'leaders' | 'over';

export interface AskedQuestion {
  /** From 1. */
  number: number;
  count: number;
  face: QuestionFace;
}

export interface Reply {
  given: string;
  right: boolean;
  timeMs: number;
  /** Typed text that the class must not be shown. */
  isUnfit: boolean;
}

/** `excused`: she has not answered, and was not there for all of the question. */
export type Slot = Reply | 'excused' | null;

/** How many of those who are here and share a time factor have yet to answer. */
export interface Waiting {
  timeFactor: number | null;
  count: number;
}

/** `missed`: her time ran out. `excused`: she came late, was away, or the host went on while she still had time. */
export type Verdict = 'right' | 'wrong' | 'missed' | 'excused';

export interface Outcome {
  verdict: Verdict;
  points: number;
}

export interface Spread {
  right: number;
  wrong: number;
  missed: number;
  /** How many picked each of the face's choices. */
  picks: number[];
  /** The commonest wrong answers that were typed, as far as they may be shown. */
  typed: { given: string; count: number }[];
}

/** One asking of one question. */
export interface Round {
  question: ShowQuestion;
  /** Kept whole, so that every view holds the same object. */
  asked: AskedQuestion;
  opensAtMs: number;
  /** What the host has added to everybody's time. */
  addedMs: number;
  /** By seat. */
  slots: Slot[];
  answeredCount: number;
  waiting: Waiting[];
  /** Null until the reveal. `outcomes` are by seat. */
  reveal: { spread: Spread; outcomes: Outcome[] } | null;
}

export interface Tally {
  score: number;
  /** Null until a reveal has ranked her. */
  rank: number | null;
  /** Right answers in a row. */
  streak: number;
  rightCount: number;
}

export interface Leader {
  seat: Seat;
  score: number;
  rank: number;
  /** From the latest revealed question. */
  points: number;
  streak: number;
}

export type TeamLeader = TeamStanding & Pick<Leader, 'points'>;

/** Replaced as a whole at a reveal, so no batch of answers copies it. */
export interface Scores {
  /** By seat. Whoever has joined since has none. */
  tallies: readonly Tally[];
  rankedCount: number;
  leaders: Leader[];
  /** By team, and not rounded. */
  teamTotals: readonly number[];
  /** Best first. */
  teams: TeamLeader[];
  revealedCount: number;
}

export interface ShowState extends LiveState {
  questions: readonly ShowQuestion[];
  speedPoints: boolean;
  language: Language;
  extraKeys: readonly string[];
  phase: ShowPhase;
  cue: number;
  /** When the phase ends by itself. Null while it waits for a person. */
  untilMs: number | null;
  round: Round | null;
  scores: Scores;
}

/** What a pupil's device sends. `given` is as `isRightAnswer` takes it. */
export interface ShowMove {
  /** Its `number`, so that a late or resent answer never lands on the next question. */
  question: number;
  given: string;
}

/** Logged under her seat, with the dealer's verdict. */
export type ShowAnswer = Answered & ShowMove & { isUnfit?: true };

export type ShowIntent = RoomIntent | ShowAnswer;

export interface ShowEvent extends LiveEvent {
  type: 'ready' | 'asked' | 'time-added' | 'revealed' | 'leaders' | 'reranked' | 'over';
}

export const isReply = (slot: Slot | undefined): slot is Reply => typeof slot === 'object' && slot !== null;
