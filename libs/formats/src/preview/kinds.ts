import { QUESTION_KIND } from '../questions/question-kind';
import type { ImportKind } from './import-kind';

/** A kind holds functions, so a worker is told its name. */
export const IMPORT_KINDS = { questions: QUESTION_KIND };

export type KindName = keyof typeof IMPORT_KINDS;
export type ItemOf<Name extends KindName> = (typeof IMPORT_KINDS)[Name] extends ImportKind<infer Item> ? Item : never;
