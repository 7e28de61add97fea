/** Names a question without saying what it asks. A game needs no more. */
export interface QuestionRef {
  id: string;
  revision: number;
  skill: string;
}

/** Logged by the dealer, so that however it chose, the run replays. */
export interface Asked {
  type: 'asked';
  question: QuestionRef;
  /** Null for no time limit. */
  limitMs: number | null;
  /** For a question with choices: their places as written, in the order shown. */
  order?: number[];
}

/** Logged by the dealer. `given` lets another dealer judge it again. */
export interface Answered {
  type: 'answered';
  given: string;
  right: boolean;
}

/** Equal for two askings of the same question in the same way. A log from elsewhere may lack any field. */
export function fingerprint({ question, limitMs, order }: Partial<Asked>): string {
  return JSON.stringify({ id: question?.id, revision: question?.revision, skill: question?.skill, limitMs, order });
}
