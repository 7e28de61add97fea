import type { Match3Event } from '@teneffus/games/match3';

export const slideMs = (cells: number) => 110 + 60 * Math.min(cells, 7);
export const POP_MS = 210;
/** As under gravity, with a bounce at the end. */
export const fallMs = (rows: number) => 170 + 105 * Math.sqrt(rows);

/** How long an event has the stage before the next one begins. */
export function durationOf(event: Match3Event): number {
  switch (event.type) {
    case 'swapped':
      return slideMs(1);
    case 'cleared':
      return event.blasts.length > 0 ? 400 : POP_MS;
    case 'fell':
      return fallMs(2);
    case 'shuffled':
      return slideMs(Infinity);
    case 'ended':
      return 900;
  }
}
