import { LevelSimulation } from '@teneffus/games/match3';
import { STARTER_PACK } from '@teneffus/games/match3/starter';

const TARGET = 100_000;
const RUNS_PER_LEVEL = 500;
const ROUNDS = 5;

function movesPerSecond(seed: number): number {
  const start = performance.now();
  const moves = STARTER_PACK.levels.map(
    (level) => new LevelSimulation(level, 'random', seed).play(RUNS_PER_LEVEL).moves,
  );
  return Math.round((1000 * moves.reduce((sum, count) => sum + count)) / (performance.now() - start));
}

/** Whole moves of the random bot over the twenty levels: dealing, choosing, and the game's step with its events. */
export function run(): Record<string, number> {
  const rounds = Array.from({ length: ROUNDS }, (_, seed) => movesPerSecond(seed + 1)).sort((a, b) => a - b);
  const median = rounds[ROUNDS >> 1] ?? 0;
  if (median < TARGET) process.exitCode = 1;
  return { movesPerSecond: median, slowestRound: rounds[0] ?? 0, fastestRound: rounds.at(-1) ?? 0, target: TARGET };
}
