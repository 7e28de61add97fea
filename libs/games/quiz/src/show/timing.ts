import type { Player } from '@teneffus/engine';
import type { Round, ShowState } from './state';

export const READY_MS = 3000;
/** Between the last answer and an early reveal, so that whoever gave it sees it arrive. */
export const LAST_ANSWER_MS = 500;
export const LEADERS_MS = 5000;
const REVEAL_MS = 6000;
const READING_MS_A_CHARACTER = 60;

/** The end of her own time. Null for no timer. */
export function endFor({ opensAtMs, addedMs, question }: Round, timeFactor: number | null): number | null {
  return timeFactor === null ? null : opensAtMs + Math.round(question.limitMs * timeFactor) + addedMs;
}

/** The end of the board's countdown. */
export const usualEnd = ({ opensAtMs, addedMs, question }: Round) => opensAtMs + question.limitMs + addedMs;

/** There are only a few time factors, so counting by them finds the last deadline without a look at each player. */
export function countWaiting(round: Round, { timeFactor }: Player, change: 1 | -1): void {
  const group = round.waiting.find((other) => other.timeFactor === timeFactor);
  if (group) group.count += change;
  else round.waiting.push({ timeFactor, count: change });
}

/** When the open question is revealed: at the last deadline of those who are here and have yet to answer. */
export function closingTime({ untilMs }: ShowState, round: Round, nowMs: number): number | null {
  const ends = round.waiting.flatMap(({ timeFactor, count }) =>
    count > 0 ? [endFor(round, timeFactor) ?? Infinity] : [],
  );
  // A room that has emptied has not answered.
  if (ends.length === 0 && round.answeredCount === 0) ends.push(usualEnd(round));
  const last = Math.max(...ends);
  if (last === Infinity) return null;
  return last > nowMs ? last : Math.min(untilMs ?? Infinity, nowMs + LAST_ANSWER_MS);
}

/** When a reveal or the leaders give way by themselves. */
export function lingerUntil({ advancesAlone, phase, round }: ShowState, nowMs: number): number | null {
  if (!advancesAlone) return null;
  if (phase === 'leaders') return nowMs + LEADERS_MS;
  return nowMs + REVEAL_MS + (round?.question.key.explanation.length ?? 0) * READING_MS_A_CHARACTER;
}
