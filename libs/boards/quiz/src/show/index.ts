export * from './board/show-board';
export * from './pupil/show-pupil';
export * from './show-remote';
