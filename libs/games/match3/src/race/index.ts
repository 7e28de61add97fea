export * from './race-game';
export * from './state';
export type * from './views';
