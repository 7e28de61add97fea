import type { ModeScreens } from '../mode-screens';

export const CANDY_RACE_SCREENS: ModeScreens = {
  board: () => import('./race-board-screen').then(({ RaceBoardScreen }) => RaceBoardScreen),
  player: () => import('./race-player-screen').then(({ RacePlayerScreen }) => RacePlayerScreen),
  remote: () => import('./race-remote-screen').then(({ RaceRemoteScreen }) => RaceRemoteScreen),
};
