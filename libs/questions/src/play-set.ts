import type { Judging } from './judge';
import type { Question } from './question';

/** A complete question, with what the `answers` table records of it. */
export interface PlayQuestion extends Question {
  /** 0 where no answer is recorded. */
  revision: number;
  skill: string;
}

/** All that a game needs of a set. */
export interface PlaySet extends Judging {
  id: string;
  title: string;
  questions: PlayQuestion[];
}
