export * from './race-game';
export { goalBonusWith } from './racer';
export * from './state';
export type * from './views';
