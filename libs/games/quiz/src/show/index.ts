export * from './bot';
export * from './dealer';
export { FULL_POINTS, pointsFor } from './scoring';
export * from './setup';
export * from './show-game';
export type { AskedQuestion, Leader, Outcome, ShowEvent, ShowIntent, ShowMove, ShowPhase } from './state';
export type { ShowState, Spread, Tally, TeamLeader, Verdict } from './state';
export { LAST_ANSWER_MS, READY_MS } from './timing';
export type { ShowBoardView, ShowPlayerView, ShowView } from './view';
