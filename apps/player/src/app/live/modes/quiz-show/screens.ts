import type { ModeScreens } from '../mode-screens';

export const QUIZ_SHOW_SCREENS: ModeScreens = {
  board: async () => (await import('./board-screen')).BoardScreen,
  player: async () => (await import('./player-screen')).PlayerScreen,
  remote: async () => (await import('./remote-screen')).RemoteScreen,
};
