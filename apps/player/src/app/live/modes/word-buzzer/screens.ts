import type { ModeScreens } from '../mode-screens';

export const WORD_BUZZER_SCREENS: ModeScreens = {
  board: async () => (await import('./board-screen')).BuzzerBoardScreen,
  player: async () => (await import('./player-screen')).BuzzerPlayerScreen,
  remote: async () => (await import('./remote-screen')).BuzzerRemoteScreen,
};
