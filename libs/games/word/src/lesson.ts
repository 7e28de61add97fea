import { DEFAULT_WORD_OPTIONS, WORD_LIMITS } from './setup';

// An estimate: a word's share of the game clock (300 s for 14), some 10 s of guessing, and the reveal.
const SECONDS_PER_WORD = 35;
const SECONDS_TO_START_AND_CELEBRATE = 120;

/** How many words each team can play before the bell, up to a full game. */
export function proposeWordsPerTeam(minutesLeft: number, teamCount: number): number {
  const words = Math.floor((minutesLeft * 60 - SECONDS_TO_START_AND_CELEBRATE) / SECONDS_PER_WORD / teamCount);
  return Math.min(DEFAULT_WORD_OPTIONS.wordsPerTeam, Math.max(WORD_LIMITS.wordsPerTeam.min, words));
}

export function estimateMinutes(wordsPerTeam: number, teamCount: number): number {
  return Math.ceil((wordsPerTeam * teamCount * SECONDS_PER_WORD + SECONDS_TO_START_AND_CELEBRATE) / 60);
}
