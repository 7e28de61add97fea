import { highTr } from './high.tr';
import { middleEarlyTr } from './middle-5-6.tr';
import { middleLateTr } from './middle-7-8.tr';
import { middleEn } from './middle.en';
import { primaryEarlyTr } from './primary-1-2.tr';
import { primaryLateTr } from './primary-3-4.tr';
import { primaryEn } from './primary.en';
import type { StarterSet } from './starter-set';

export * from './starter-set';

export const STARTER_SETS: readonly StarterSet[] = [
  primaryEarlyTr,
  primaryLateTr,
  middleEarlyTr,
  middleLateTr,
  highTr,
  primaryEn,
  middleEn,
];

/** What a guest plays with one tap. */
export const DEFAULT_STARTER_SETS = { tr: primaryLateTr, en: primaryEn } as const;
