import type { Judging, Leniency } from '../judge';
import type { Question, Subject } from '../question';

/** A starter set for one subject and grade. */
export interface LessonSet extends Judging {
  /** Never changes: installations find their copy of the set by it. */
  key: string;
  title: string;
  subject: Subject;
  grade: number;
  questions: Question[];
}

export const FORGIVING: Leniency = { forgivesLetters: true, forgivesSlip: true };

/** An older pupil can spell a term, but her keyboard may lack Turkish letters. */
export const ANY_KEYBOARD: Leniency = { forgivesLetters: true, forgivesSlip: false };
