export * from './board/raid-board';
export * from './pupil/raid-player';
