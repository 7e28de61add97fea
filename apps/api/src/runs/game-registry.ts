import { canReplay, type Game } from '@teneffus/engine';
import { wordGame } from '@teneffus/games/word';
import type { RunRow } from './run.entities';

export const GAMES: readonly Game[] = [wordGame];

/** Undefined when the run was made under rules that no longer ship. */
export function rulesFor(run: RunRow): Game | undefined {
  return run.status === 'closed' ? undefined : GAMES.find((game) => canReplay(game, run));
}
