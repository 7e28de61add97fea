import type { Outcome } from '@teneffus/games/word';
import type { BuzzerView } from '@teneffus/games/word/buzzer';

const CHEER_MS = 2000;

/** The key of the verdict that is news now. After a right answer the next clue is up, so the cheer runs on over it. */
export function verdictText({ phase, lastWord, clock }: BuzzerView, nowMs: number): string | null {
  if (!lastWord || phase === 'guess') return null;
  const isCheered = lastWord.outcome === 'right' && nowMs < lastWord.endedAtMs + CHEER_MS;
  if (phase !== 'reveal' && !isCheered) return null;
  const wasSkipped = lastWord.outcome === 'unanswered' && clock.leftMs > 0;
  return wasSkipped ? 'buzzer.skipped' : `wordBoard.outcome.${lastWord.outcome}`;
}

/** What the tiles are coloured by. */
export function shownOutcome({ phase, lastWord }: BuzzerView): Outcome | undefined {
  return phase === 'reveal' ? lastWord?.outcome : undefined;
}
