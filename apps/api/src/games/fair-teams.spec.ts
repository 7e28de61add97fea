import { Random } from '@teneffus/engine';
import fc from 'fast-check';
import { drawFairTeams, gapOf } from './fair-teams';

const strengthsOf = (values) => new Map(values.map((value, place) => [`p${place}`, value]));
/** From −2 to 2 logits. */
const evenClass = (size) => strengthsOf(Array.from({ length: size }, (_, place) => (4 * place) / (size - 1) - 2));
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const asSets = (teams) => new Set(teams.map((team) => [...team].sort().join()));

describe('drawing fair teams', () => {
  it('places everybody once, in teams whose sizes differ by one at most, and differently at a redraw', () => {
    const values = fc.array(fc.double({ min: -4, max: 4, noNaN: true }), { minLength: 1, maxLength: 45, size: 'max' });
    const property = fc.property(values, fc.integer({ min: 1, max: 6 }), fc.nat(), (list, teamCount, seed) => {
      fc.pre(list.length >= teamCount);
      const [strengths, random] = [strengthsOf(list), Random.fromSeed(seed)];
      const teams = drawFairTeams(strengths, teamCount, random);
      const sizes = teams.map(({ length }) => length);
      expect(teams).toHaveLength(teamCount);
      expect(teams.flat().sort()).toEqual([...strengths.keys()].sort());
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);

      const hasChoice = teamCount > 1 && list.length > teamCount;
      if (hasChoice) expect(asSets(drawFairTeams(strengths, teamCount, random, teams))).not.toEqual(asSets(teams));
    });
    fc.assert(property, { seed: 6 });
  });

  it('leaves less than a third of the gap that a blind draw does', () => {
    const [strengths, unknown] = [evenClass(28), strengthsOf(Array(28).fill(0))];
    const gaps = (known) => SEEDS.map((seed) => gapOf(drawFairTeams(known, 4, Random.fromSeed(seed)), strengths));
    expect(mean(gaps(strengths))).toBeLessThan(mean(gaps(unknown)) / 3);
  });

  it.each([
    [4, 2],
    [28, 4],
  ])(
    'of %d pupils in %d teams, keeps no pair always together or apart, and no team for the strongest',
    (size, teamCount) => {
      const draws = SEEDS.map((seed) => drawFairTeams(evenClass(size), teamCount, Random.fromSeed(seed)));
      const share = (holds) => draws.filter(holds).length / draws.length;
      const best = `p${size - 1}`;
      for (const other of ['p0', `p${size - 2}`]) {
        const together = share((teams) => teams.some((team) => team.includes(best) && team.includes(other)));
        expect(together).toBeGreaterThan(0.05);
        expect(together).toBeLessThan(0.7);
      }
      expect(Math.abs(share(([first]) => first.includes(best)) - 1 / teamCount)).toBeLessThan(0.1);
    },
  );
});
