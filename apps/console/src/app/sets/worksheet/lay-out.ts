import { Random } from '@teneffus/engine';
import { drawOrder, faceOf, type Question, type QuestionFace } from '@teneffus/questions';

export interface Exercise {
  question: Question;
  face: QuestionFace;
}

export interface WorksheetOptions {
  count: number;
  shuffles: boolean;
  /** 0 for a single sheet, and 1 for A. From B on, the same questions are reordered. A version always prints the same. */
  version: number;
}

/** Choices are shuffled as in a game, because many files put the right one first. */
export function layOut(questions: readonly Question[], { count, shuffles, version }: WorksheetOptions): Exercise[] {
  const random = Random.fromSeed(version + 1);
  const taken = (shuffles ? Random.fromSeed(0).shuffled(questions) : questions).slice(0, count);
  const ordered = version > 1 ? random.shuffled(taken) : taken;
  return ordered.map((question) => ({ question, face: faceOf(question, drawOrder(question, random)) }));
}
