import { Random } from '@teneffus/engine';
import { SKILLS, type SkillId } from '../arithmetic/skills';
import type { PlayQuestion } from '../play-set';
import { mean } from './rating';

/** A question as the model sees it. */
export interface Item {
  id: string;
  skill: string;
  /** The chance of getting it right by guessing. */
  guess: number;
  /** Its difficulty before anybody has answered it. */
  prior: number;
}

export function itemOfQuestion({ id, skill, type, choices = [], answers }: PlayQuestion): Item {
  const ways = {
    boolean: 2,
    choice: answers.length > 1 ? 2 ** choices.length : choices.length,
    text: Infinity,
    number: Infinity,
  };
  return { id, skill, guess: 1 / ways[type], prior: 0 };
}

export function itemOfFact(id: string, skill: SkillId): Item {
  const { middle, deviation } = usualSizeIn(skill);
  return { id, skill, guess: 0, prior: Math.max(-2, Math.min(2, (sizeOf(id) - middle) / deviation)) };
}

const FACTS_DRAWN = 80;

/** A skill has too many facts to weigh them all, so the dealer chooses among a fresh handful. */
export function drawFacts(skills: readonly SkillId[], random: Random): Item[] {
  const order = random.shuffled(skills);
  return Array.from({ length: FACTS_DRAWN }, (_, place) => order[place % order.length] as SkillId).map((skill) =>
    itemOfFact(SKILLS[skill].draw(random), skill),
  );
}

/** A sum is harder the larger its digits are. Zeros and ones cost nothing, so 10 × 4 is easier than 7 × 4. */
function sizeOf(id: string): number {
  return (id.match(/[2-9]/g) ?? []).reduce((size, digit) => size + Math.log(digit === '5' ? 3 : Number(digit)), 0);
}

const FACTS_SAMPLED = 300;
const usualSizes = new Map<SkillId, { middle: number; deviation: number }>();

function usualSizeIn(skill: SkillId): { middle: number; deviation: number } {
  const known = usualSizes.get(skill);
  if (known) return known;
  const random = Random.fromSeed(0);
  const sizes = Array.from({ length: FACTS_SAMPLED }, () => sizeOf(SKILLS[skill].draw(random)));
  const middle = mean(sizes);
  const usual = { middle, deviation: Math.sqrt(mean(sizes.map((size) => (size - middle) ** 2))) };
  usualSizes.set(skill, usual);
  return usual;
}
