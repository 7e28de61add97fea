import type { Language, Question } from '@teneffus/questions';

export interface StarterSet {
  /** Never changes: installations find their copy of the set by it. */
  key: string;
  title: string;
  language: Language;
  grade: number;
  words: readonly (readonly [word: string, clue: string])[];
}

/** A word is its own id, so a question keeps its id when a release rewords the clue. */
export function starterQuestions({ words }: StarterSet): Question[] {
  return words.map(([word, clue]) => ({ id: word, type: 'text', prompt: clue, answers: [word] }));
}
