export * from './team-emblem';
export * from './team-names';
