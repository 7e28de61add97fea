export { BOTS, type BotName } from './bots';
export {
  BLOCK,
  BOMB,
  CLEARS_COLUMN,
  CLEARS_ROW,
  COLOUR_CANDY,
  COLOUR_COUNT,
  colourOf,
  powerOf,
  RAINBOW,
  type Board,
} from './candy';
export type { Blast } from './clearing';
export * from './faults';
export * from './flavours';
export * from './level';
export * from './match3-game';
export * from './modes';
export { multiplierAt } from './rules';
export * from './simulation';
export * from './state';
export { areNeighbours, type Swap } from './swaps';
