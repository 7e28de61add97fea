export * from './deal';
export * from './dealer';
export * from './quiz-game';
export type { QuizResult, QuizStanding } from './result';
export * from './setup';
export type { Mark, Phase, QuizEvent, QuizIntent } from './state';
export { MAX_STARS, starsFor, TOP_STREAK, type Tally } from './tally';
export type { QuizView, RoundView } from './view';
