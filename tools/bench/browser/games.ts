import type { Page } from '@playwright/test';

/** From each game's first screen into play: the test ids to tap, and the one that then shows. */
export const WAYS_IN = {
  word: { taps: ['start'], shows: 'tile' },
  quiz: { taps: ['starter-set', 'start'], shows: 'prompt' },
  battle: { taps: ['start', 'enter-layer'], shows: 'question' },
  candy: { taps: ['start'], shows: 'cell' },
};

export type GameId = keyof typeof WAYS_IN;

export const first = (page: Page, testId: string) => page.getByTestId(testId).first();
