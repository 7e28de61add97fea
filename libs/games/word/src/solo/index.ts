export * from './deal';
export { layOut, type Entry } from './entry';
export * from './solo-game';
export type { SoloIntent, SoloPace, SoloSetup } from './state';
export type * from './view';
