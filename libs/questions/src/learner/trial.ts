// How near the dealer keeps simulated pupils to the aim. A test holds it to that, and a benchmark measures it.
import type { Random } from '@teneffus/engine';
import { skillsOfGrade } from '../arithmetic/skills';
import { drawFacts, type Item } from './items';
import { Learner } from './learner';
import { mean, type Rating } from './rating';
import { SimulatedPupil } from './simulated-pupil';
import { practise } from './simulation';

/** With no adapting, these get from about 40% to about 90% right. */
const ABILITIES = [-0.5, 0, 0.5, 1, 1.5, 2, 2.5, 3];
const QUESTIONS_TO_SETTLE = 30;
/** Over fewer, luck alone would put many a pupil 5 points off. */
const QUESTIONS_MEASURED = 200;
const QUESTIONS_OF_OTHERS = 100;

export const trialSet = (size: number): Item[] =>
  Array.from({ length: size }, (_, row) => ({ id: `q${row}`, skill: `topic ${row % 3}`, guess: 0, prior: 0 }));

/** `earlier` is how many other pupils have played before. A sum's size hints at its difficulty, but nothing in a set does. */
export const TRIALS = {
  tables: { earlier: 0, draw: (random: Random) => drawFacts(['tables'], random) },
  year4: { earlier: 0, draw: (random: Random) => drawFacts(skillsOfGrade(4), random) },
  year7: { earlier: 0, draw: (random: Random) => drawFacts(skillsOfGrade(7), random) },
  playedSet: { earlier: 30, draw: () => trialSet(100) },
  newSet: { earlier: 0, draw: () => trialSet(100) },
};

export interface TrialResult {
  /** Whether the aim lies between her true rates on the hardest quarter of the questions and on the easiest. */
  isAllowed: boolean;
  pointsOff: number;
}

/** What she would score on these alone, with each miss asked again. */
function rateOn(pupil: SimulatedPupil, items: Item[]): number {
  const missChance = (item: Item) => 1 - pupil.chanceAt(item);
  const rights = items.map((item) => pupil.chanceAt(item) + missChance(item) * pupil.chanceAt(item, true));
  return mean(rights) / (1 + mean(items.map(missChance)));
}

/** One pupil of each ability, of whom the model knows nothing. */
export function runTrial(name: keyof typeof TRIALS, aim: number, random: Random): TrialResult[] {
  const difficulties = new Map<string, Rating>();
  const draw = () => TRIALS[name].draw(random);
  const newPupil = (ability: number) => new SimulatedPupil(String(random.below(2 ** 31)), ability, random);
  const play = (pupil: SimulatedPupil, count: number) =>
    practise(
      new Learner(new Map(), difficulties),
      { aim, draw, count, day: 0, answer: (item) => pupil.getsRight(item) },
      random,
    );

  for (let others = 0; others < TRIALS[name].earlier; others++)
    play(newPupil(random.pick(ABILITIES)), QUESTIONS_OF_OTHERS);

  return random
    .shuffled(ABILITIES)
    .map(newPupil)
    .map((pupil) => {
      const items = draw().sort((a, b) => pupil.chanceAt(a) - pupil.chanceAt(b));
      const quarter = items.length / 4;
      const [least, most] = [rateOn(pupil, items.slice(0, quarter)), rateOn(pupil, items.slice(-quarter))];
      const measured = play(pupil, QUESTIONS_TO_SETTLE + QUESTIONS_MEASURED).slice(QUESTIONS_TO_SETTLE);
      return {
        isAllowed: least <= aim && aim <= most,
        pointsOff: (100 * measured.filter(({ right }) => right).length) / measured.length - 100 * aim,
      };
    });
}
