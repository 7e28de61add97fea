import type { ModeScreens } from '../mode-screens';

export const CLASS_RAID_SCREENS: ModeScreens | undefined = undefined;
