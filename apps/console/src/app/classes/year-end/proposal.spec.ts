import { propose } from './proposal';

const SEPTEMBER = Date.parse('2027-09-06');

it.each([
  ['5/A', 'up', '6/A'],
  ['9-Ç', 'up', '10-Ç'],
  ['1. Sınıf / B Şubesi', 'up', '2. Sınıf / B Şubesi'],
  ['AMP 11/A 2', 'up', 'AMP 12/A 2'],
  ['2026-27 7B', 'up', '2026-27 8B'],
  ['4/A', 'archive', '5/A'],
  ['8/A', 'archive', '9/A'],
  ['12/A', 'archive', '13/A'],
  ['Satranç kulübü 2026', 'stay', 'Satranç kulübü 2026'],
])('proposes for %s: %s', (name, fate, nextName) => {
  expect(propose({ name, movedUpAt: null }, SEPTEMBER)).toMatchObject({ fate, nextName });
});

it('leaves a class that a colleague moved up this summer, but not one that moved last year', () => {
  expect(propose({ name: '8/A', movedUpAt: '2027-06-20T09:00:00Z' }, SEPTEMBER).fate).toBe('stay');
  expect(propose({ name: '7/A', movedUpAt: '2026-09-10T09:00:00Z' }, SEPTEMBER).fate).toBe('up');
});
