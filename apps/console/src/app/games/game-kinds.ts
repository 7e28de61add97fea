import type { Type } from '@angular/core';
import type { PreparedGameId, SetSummary } from '@teneffus/contracts';
import { QuizDetail } from './quiz/quiz-detail';
import { QuizForm } from './quiz/quiz-form';
import { WordDetail } from './word/word-detail';
import { WordForm } from './word/word-form';

interface GameKind {
  icon: string;
  /** How many of a set's questions the game can ask. */
  suitedCount(set: SetSummary): number;
  /** Its options, inside a `PrepareFrame`. */
  form: Type<unknown>;
  /** Its result and its key. It takes the input `game`. */
  detail: Type<unknown>;
}

export const GAME_KINDS: Record<PreparedGameId, GameKind> = {
  word: {
    icon: 'abc',
    suitedCount: ({ wordLengths }) => Object.values(wordLengths).reduce((sum, count) => sum + count, 0),
    form: WordForm,
    detail: WordDetail,
  },
  quiz: { icon: 'style', suitedCount: ({ cardCount }) => cardCount, form: QuizForm, detail: QuizDetail },
};
