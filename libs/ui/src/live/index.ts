export { teamColour, TeamEmblem } from '../teams/team-emblem';
export * from './avatar';
export * from './leaders';
export * from './live-podium';
export * from './live-words';
export * from './my-place';
export type * from './place';
export * from './team-badge';
export * from './texts';
