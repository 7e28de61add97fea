import type { Ability } from '@teneffus/games/combat';
import type { Language, QuestionContent } from '@teneffus/questions';
import { enemyKind } from '../enemies/enemy-kind';
import { QUESTION_KIND } from '../questions/question-kind';
import type { ImportKind } from './import-kind';

/** What a kind may need to know of the place that its items go to. */
export interface ImportTarget {
  abilities?: readonly Ability[];
  set?: { language: Language; questions: readonly QuestionContent[] };
}

/** A kind holds functions, so a worker is told its name. */
export const IMPORT_KINDS = {
  questions: () => QUESTION_KIND,
  enemies: ({ abilities }: ImportTarget) => enemyKind(abilities),
};

export type KindName = keyof typeof IMPORT_KINDS;
export type ItemOf<Name extends KindName> =
  ReturnType<(typeof IMPORT_KINDS)[Name]> extends infer Kind
    ? Kind extends ImportKind<infer Item>
      ? Item
      : never
    : never;
