export * from './podium';
export * from './team-emblem';
export * from './team-names';
