import type { Type } from '@angular/core';
import type { PreparedGameId, SetSummary } from '@teneffus/contracts';
import { wordCountOf } from '../sets/word-count';
import { BattleDetail } from './battle/battle-detail';
import { BattleForm } from './battle/battle-form';
import { QuizDetail } from './quiz/quiz-detail';
import { QuizForm } from './quiz/quiz-form';
import { WordDetail } from './word/word-detail';
import { WordForm } from './word/word-form';

interface GameKind {
  icon: string;
  /** How many of a set's questions the game can ask. */
  suitedCount(set: SetSummary): number;
  /** Whether the teacher needs an answer key at the board. */
  hasKey: boolean;
  /** Its options, and the button that prepares it. */
  form: Type<unknown>;
  /** Its result and its key. It takes the input `game`. */
  detail: Type<unknown>;
}

export const GAME_KINDS: Record<PreparedGameId, GameKind> = {
  word: {
    icon: 'abc',
    suitedCount: wordCountOf,
    hasKey: true,
    form: WordForm,
    detail: WordDetail,
  },
  quiz: { icon: 'style', suitedCount: ({ cardCount }) => cardCount, hasKey: true, form: QuizForm, detail: QuizDetail },
  'class-battle': {
    icon: 'shield',
    suitedCount: ({ questionCount }) => questionCount,
    hasKey: false,
    form: BattleForm,
    detail: BattleDetail,
  },
};
