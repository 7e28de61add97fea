import type { PreparedGameId } from '@teneffus/contracts';
import { canReplay, type Game, type Input, type Run } from '@teneffus/engine';
import { classBattleGame, findMisdeal as findBattleMisdeal } from '@teneffus/games/combat/class';
import { findMisdeal, quizGame } from '@teneffus/games/quiz';
import { wordGame } from '@teneffus/games/word';
import type { RunRow } from './run.entities';

export interface HostedGame extends Game {
  /**
   * For a game with a dealer, whose verdicts the rules take on trust: the first input that it would not have logged.
   * Those before `from` have passed already.
   */
  findMisdeal?(run: Pick<Run, 'setup' | 'seed' | 'inputs'>, from: number): Input | null;
}

export const GAMES: Record<PreparedGameId, HostedGame> = {
  word: wordGame,
  quiz: { ...quizGame, findMisdeal },
  'class-battle': { ...classBattleGame, findMisdeal: findBattleMisdeal },
};

/** Undefined when the run was made under rules that no longer ship. */
export function rulesFor(run: RunRow): HostedGame | undefined {
  return run.status === 'closed' ? undefined : Object.values(GAMES).find((game) => canReplay(game, run));
}
