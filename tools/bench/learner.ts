import { Random } from '@teneffus/engine';
import { mean, runTrial, TRIALS } from '@teneffus/questions/learner';

const SCHOOLS = 10;
const AIMS = [0.85, 0.7];
const TARGET_POINTS = 5;

/** Simulated pupils. The figures of points are of those for whom the questions allow the aim. */
export function run(): Record<string, Record<string, number>> {
  const names = Object.keys(TRIALS) as (keyof typeof TRIALS)[];
  const rows = names.map((name): [string, Record<string, number>] => {
    const seeds = Array.from({ length: SCHOOLS }, (_, seed) => seed);
    const pupils = AIMS.flatMap((aim) => seeds.flatMap((seed) => runTrial(name, aim, Random.fromSeed(seed))));
    const pointsOff = pupils.filter(({ isAllowed }) => isAllowed).map((pupil) => Math.abs(pupil.pointsOff));
    return [
      name,
      {
        pupils: pupils.length,
        allowed: pointsOff.length,
        within5Points: pointsOff.filter((points) => points <= TARGET_POINTS).length,
        meanPointsOff: Number(mean(pointsOff).toFixed(1)),
        worstPointsOff: Math.max(...pointsOff),
      },
    ];
  });
  return Object.fromEntries(rows);
}
