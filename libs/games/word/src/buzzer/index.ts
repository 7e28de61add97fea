export * from './buzzer-game';
export * from './deal';
export type { BuzzedWord, BuzzerResult } from './result';
export type { Buzz, BuzzerEvent, BuzzerMove, BuzzerSetup, Guesser, HostMove } from './state';
export type * from './view';
