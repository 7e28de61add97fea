import type { Ability } from '@teneffus/games/combat';
import { enemyKind } from '../enemies/enemy-kind';
import { questionKind } from '../questions/question-kind';
import type { RosterItem } from '../roster';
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

type TableKindName = keyof typeof IMPORT_KINDS;
type ItemOfKind<Kind> = Kind extends ImportKind<infer Item> ? Item : never;

/** A roster is more than one table, and has a draft of its own. */
export type KindName = TableKindName | 'roster';
export type ItemOf<Name extends KindName> = Name extends TableKindName
  ? ItemOfKind<ReturnType<(typeof IMPORT_KINDS)[Name]>>
  : RosterItem;
