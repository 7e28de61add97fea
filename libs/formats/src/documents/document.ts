import type { Language, Leniency, QuestionContent, Subject } from '@teneffus/questions';
import type { Problem } from '../problems/problem';

export type DocumentFormat = 'gift' | 'aiken' | 'moodle-xml' | 'docx' | 'typed-test' | 'bil-bakalim' | 'teneffus';

export interface DocumentEntry {
  /** The line on which it starts, from 1. In a Word file it is the paragraph. */
  row: number;
  /** As much as could be read, so that the preview can show it and she can mend it. */
  question: QuestionContent;
  /** Any error leaves the question out. */
  problems: Problem[];
}

/** What a file says of its set as a whole. */
export interface SetFacts extends Leniency {
  title: string;
  language: Language;
  grade: number | null;
  subject: Subject | null;
}

/** A file that is read question by question, and not as a table. */
export interface QuestionDocument {
  format: DocumentFormat;
  facts: Partial<SetFacts>;
  entries: DocumentEntry[];
  /** Each picture's bytes, by the `picture.id` that its questions carry until it is stored. */
  pictures: Map<string, Uint8Array>;
  /** About the whole file. */
  problems: Problem[];
}
