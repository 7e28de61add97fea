import { VALUE_SKILLS } from '@teneffus/questions/arithmetic';

/** Number mode changes what a candy shows and no rule, so one log replays alike in every mode. */
export const MODES = ['classic', ...VALUE_SKILLS] as const;
export type Mode = (typeof MODES)[number];
