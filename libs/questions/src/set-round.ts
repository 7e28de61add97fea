import type { QuestionFace } from './face';
import type { QuestionContent } from './question';

/** What a dealer reveals of a question once it has been answered. */
export interface RevealedKey {
  answers: readonly string[];
  /** Empty if it has none. */
  explanation: string;
}

export const keyOf = ({ answers, explanation = '' }: QuestionContent): RevealedKey => ({ answers, explanation });

/** One asking of a set's question. */
export interface SetRound {
  id: string;
  /** A new object for each asking, and the same one until the next. */
  face: QuestionFace;
  /** Null while the question is open. `given` is null when the time ran out. */
  verdict: (RevealedKey & { given: string | null; right: boolean }) | null;
}

export interface MissedQuestion extends RevealedKey {
  face: QuestionFace;
}
