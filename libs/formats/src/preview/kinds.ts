import type { Ability } from '@teneffus/games/combat';
import { enemyKind } from '../enemies/enemy-kind';
import { questionKind } from '../questions/question-kind';
import type { ImportKind } from './import-kind';
import type { TargetSet } from './repeats';

/** What a kind may need to know of the place that its items go to. */
export interface ImportTarget {
  abilities?: readonly Ability[];
  set?: TargetSet;
}

/** A kind holds functions, so a worker is told its name. */
export const IMPORT_KINDS = {
  questions: ({ set }: ImportTarget = {}) => questionKind(set),
  enemies: ({ abilities }: ImportTarget) => enemyKind(abilities),
};

export type KindName = keyof typeof IMPORT_KINDS;
export type ItemOf<Name extends KindName> =
  ReturnType<(typeof IMPORT_KINDS)[Name]> extends infer Kind
    ? Kind extends ImportKind<infer Item>
      ? Item
      : never
    : never;
