export * from './bots';
export * from './dealer';
export * from './raid-game';
export type { RaidResult } from './result';
export * from './setup';
export type { RaidEvent, RaidIntent, RaidPhase, RaidSummary } from './state';
export type { PupilRecord } from './student';
export type { Ally, RaidBoardView, RaidPupilView, RaidScene, TurnView } from './view';
