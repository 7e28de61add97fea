import { Simulation } from '@teneffus/games/combat';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';

const CAMPAIGNS = 1000;
const TARGET_MS = 3000;
/** From 95% up most bots play all ten layers, and at 90% they need the most questions for each. */
const ACCURACIES = [0.9, 0.95];

/** Milliseconds for 1,000 campaigns through the game's own step, from a cold start. */
export function run(): Record<string, number> {
  const results: Record<string, number> = { campaigns: CAMPAIGNS, targetMs: TARGET_MS };
  for (const accuracy of ACCURACIES) {
    const start = performance.now();
    new Simulation(STARTER_TABLE, accuracy).play(CAMPAIGNS);
    const ms = Math.round(performance.now() - start);
    results[`accuracy${accuracy * 100}Ms`] = ms;
    if (ms > TARGET_MS) process.exitCode = 1;
  }
  return results;
}
