import type { ModeScreens } from '../mode-screens';

export const QUIZ_SHOW_SCREENS: ModeScreens | undefined = undefined;
