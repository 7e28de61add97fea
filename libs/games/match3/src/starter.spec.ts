import { faultsIn, LevelSimulation } from '.';
import { STARTER_PACK } from './starter';

const { levels } = STARTER_PACK;
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const byBlock = (numbers) => [0, 5, 10, 15].map((first) => mean(numbers.slice(first, first + 5)));

it('has twenty sound levels, each with its own layout, and every kind of goal', () => {
  expect(levels.map(({ id }) => id)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
  expect(levels.flatMap(faultsIn)).toEqual([]);
  expect(new Set(levels.map(({ layout }) => layout.join('/'))).size).toBe(20);
  expect(new Set(levels.flatMap(({ goals }) => goals.map(({ type }) => type)))).toEqual(
    new Set(['score', 'collect', 'jelly']),
  );
});

it('gives more boosters on harder levels', () => {
  const counts = levels.map(({ boosters }) => boosters.hammer + boosters.shuffle + boosters.bomb);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(new Set(byBlock(counts)).size).toBe(4);
});

it.each([1, 2, 3])('is balanced for the greedy bot, on seed %i', (seed) => {
  const reports = levels.map((level) => new LevelSimulation(level, 'greedy', seed).play(150).report());
  const rates = reports.map(({ winRate }) => winRate);
  expect(rates[0]).toBeGreaterThanOrEqual(0.95);
  expect(rates[19]).toBeLessThanOrEqual(0.5);
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(0.15);
  const blocks = byBlock(rates);
  for (const block of [1, 2, 3]) expect(blocks[block]).toBeLessThan(blocks[block - 1]);

  const drifts = levels.map(({ stars }, place) => Math.abs(stars[1] / reports[place].proposedStars[1] - 1));
  expect(Math.max(...drifts)).toBeLessThan(0.2);
});
