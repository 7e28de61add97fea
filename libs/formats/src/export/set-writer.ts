import type { Language, Question } from '@teneffus/questions';
import type { SetFacts } from '../documents/document';

export interface WrittenSet extends SetFacts {
  /** Complete ones only. */
  questions: readonly Question[];
  /** By id. Needed only by a writer that `holdsPictures`. */
  pictures: ReadonlyMap<string, Uint8Array>;
}

/** Something in a set that a format cannot hold. */
export interface Loss {
  code: string;
  /** Whether whole questions are left out, and not only a part of them. */
  leavesOut: boolean;
  /** The questions that it touches. Empty when it is about the set. */
  questionIds: string[];
  message: Record<Language, string>;
}

export interface SetWriter {
  extension: string;
  mediaType: string;
  holdsPictures: boolean;
  lossesOf(set: WrittenSet): Loss[];
  write(set: WrittenSet): Uint8Array;
}
