import type { ModeScreens } from '../mode-screens';

export const CLASS_RAID_SCREENS: ModeScreens = {
  board: async () => (await import('./raid-board-screen')).RaidBoardScreen,
  player: async () => (await import('./raid-player-screen')).RaidPlayerScreen,
};
