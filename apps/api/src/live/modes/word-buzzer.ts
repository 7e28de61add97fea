import type { Mode } from './mode';

export const WORD_BUZZER: Mode | undefined = undefined;
