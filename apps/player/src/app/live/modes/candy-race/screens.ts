import type { ModeScreens } from '../mode-screens';

export const CANDY_RACE_SCREENS: ModeScreens | undefined = undefined;
