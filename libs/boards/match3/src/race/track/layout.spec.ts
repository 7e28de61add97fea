import { layOut } from './layout';

/** The highest seat leads. */
const fieldOf = (size, movesLeft) =>
  Array.from({ length: size }, (_, row) => ({ seat: size - 1 - row, score: 100 * (size - row), movesLeft }));

it.each([
  [0, 0, 0],
  [8, 8, 0],
  [9, 7, 2],
  [200, 7, 193],
])('gives %d racers %d lanes, and a pack of %d', (size, laneCount, packSize) => {
  const track = layOut(fieldOf(size, 5), 10);
  expect([track.lanes.length, track.packSize, track.rows]).toEqual([laneCount, packSize, Math.min(size, 8)]);
});

it('brings the best score to the line with the last move, and the others in proportion', () => {
  expect(layOut(fieldOf(2, 0), 10).lanes).toMatchObject([
    { row: 1, along: 0.5 },
    { row: 0, along: 1 },
  ]);
  expect(layOut(fieldOf(1, 1), 10).lanes[0].along).toBeLessThan(1);
  expect(layOut([{ seat: 0, score: 0, movesLeft: 10 }], 10).lanes[0].along).toBe(0);
});
