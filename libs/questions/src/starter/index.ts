import { english4 } from './english-4';
import { english6 } from './english-6';
import type { LessonSet } from './lesson-set';
import { maths4 } from './maths-4';
import { maths5En } from './maths-5-en';
import { maths6 } from './maths-6';
import { maths8 } from './maths-8';
import { science3 } from './science-3';
import { science6 } from './science-6';
import { science7En } from './science-7-en';
import { social4 } from './social-4';
import { social6 } from './social-6';
import { turkish3 } from './turkish-3';
import { turkish6 } from './turkish-6';
import { turkish8 } from './turkish-8';

export type { LessonSet };

/** A language model wrote these questions for this project. */
export const LESSON_SETS: readonly LessonSet[] = [
  english4,
  english6,
  maths4,
  maths5En,
  maths6,
  maths8,
  science3,
  science6,
  science7En,
  social4,
  social6,
  turkish3,
  turkish6,
  turkish8,
];
