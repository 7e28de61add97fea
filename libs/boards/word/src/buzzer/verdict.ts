import type { Outcome } from '@teneffus/games/word';
import type { BuzzerView } from '@teneffus/games/word/buzzer';

/** The key of the verdict on the word that is up. */
export function verdictText({ phase, lastWord, clock }: BuzzerView): string | null {
  if (!lastWord || phase !== 'reveal') return null;
  const wasSkipped = lastWord.outcome === 'unanswered' && clock.leftMs > 0;
  return wasSkipped ? 'buzzer.skipped' : `wordBoard.outcome.${lastWord.outcome}`;
}

/** What the tiles are coloured by. */
export function shownOutcome({ phase, lastWord }: BuzzerView): Outcome | undefined {
  return phase === 'reveal' ? lastWord?.outcome : undefined;
}
