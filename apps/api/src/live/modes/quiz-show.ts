import type { Mode } from './mode';

export const QUIZ_SHOW: Mode | undefined = undefined;
