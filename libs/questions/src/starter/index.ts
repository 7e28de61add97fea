import type { LessonSet } from './lesson-set';
import { maths6 } from './maths-6';
import { science3 } from './science-3';
import { social4 } from './social-4';

export type { LessonSet };

/** A language model wrote these questions for this project. */
export const LESSON_SETS: readonly LessonSet[] = [maths6, science3, social4];
