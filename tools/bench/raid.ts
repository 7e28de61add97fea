import { simulateRaids, type RaidFigures } from '@teneffus/games/combat/raid';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';

const RAIDS = 40;
const SIZES = [3, 35];
const CASES = [
  ...[0.6, 0.7].map((accuracy) => ({ layer: 1, accuracy })),
  ...[1, 3, 5, 7, 10].map((layer) => ({ layer, accuracy: 0.8 })),
  { layer: 10, accuracy: 0.9 },
];

/** How classes of bots fare in the class raid. */
export function run(): Record<string, RaidFigures> {
  const results: Record<string, RaidFigures> = {};
  for (const { layer, accuracy } of CASES) {
    for (const size of SIZES) {
      const name = `layer ${layer}, ${accuracy * 100}% right, ${size} pupils`;
      results[name] = simulateRaids(STARTER_TABLE, { size, accuracy, layer }, RAIDS);
    }
  }
  return results;
}
