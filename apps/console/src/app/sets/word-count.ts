import type { SetSummary } from '@teneffus/contracts';

/** How many different words of the set the word game can ask. */
export const wordCountOf = ({ wordLengths }: SetSummary) =>
  Object.values(wordLengths).reduce((sum, count) => sum + count, 0);
