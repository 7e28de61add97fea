import { simulateRaids } from '@teneffus/games/combat/raid';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';

const RAIDS = 100;
const SIZES = [3, 35];
const CASES = [
  { layer: 1, accuracy: 0.6 },
  { layer: 1, accuracy: 0.7 },
  ...[1, 2, 3, 4, 5, 7, 10].map((layer) => ({ layer, accuracy: 0.8 })),
  ...[5, 10].map((layer) => ({ layer, accuracy: 0.9 })),
];

/** How classes of bots fare in the class raid. */
export function run(): Record<string, number> {
  const results: Record<string, number> = { raids: RAIDS };
  for (const { layer, accuracy } of CASES) {
    for (const size of SIZES) {
      const figures = { ...simulateRaids(STARTER_TABLE, { size, accuracy, layer }, RAIDS) };
      for (const [name, value] of Object.entries(figures))
        results[`layer${layer}.accuracy${accuracy * 100}.class${size}.${name}`] = value;
    }
  }
  return results;
}
