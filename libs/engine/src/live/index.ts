export type * from './live-game';
export * from './roster';
