import type { ModeScreens } from '../mode-screens';

export const WORD_BUZZER_SCREENS: ModeScreens | undefined = undefined;
