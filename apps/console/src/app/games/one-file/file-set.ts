import type { OneFileGame, QuestionSet } from '@teneffus/contracts';
import { suitsWordGame } from '@teneffus/games/word';
import { isComplete, skillOf, type PlaySet } from '@teneffus/questions';
import { Refusal } from './refusal';

/** The questions that the game can ask, and nothing that leads back to the school: no owner, no tags, not the set's id. */
export function fileSetOf(set: QuestionSet, game: OneFileGame, fileId: string): PlaySet {
  const { title, language, forgivesLetters, forgivesSlip } = set;
  const questions = set.questions
    .filter(game === 'word' ? suitsWordGame : isComplete)
    .map(({ tags, ...question }) => ({ ...question, revision: 0, skill: skillOf(question, fileId) }));
  if (questions.length === 0) throw new Refusal('unsuited', { title });
  return { id: fileId, title, language, forgivesLetters, forgivesSlip, questions };
}
