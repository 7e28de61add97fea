import type { Random } from '@teneffus/engine';
import { rational, toDecimal } from '../rational';

export interface Skill {
  grades: readonly number[];
  /** The usual time limit. */
  seconds: number;
  /** A fact's id. */
  draw(random: Random): string;
}

/** Two numbers of at least `least` whose sum is at most `most`. */
function addends(random: Random, least: number, most: number): [number, number] {
  const sum = random.between(2 * least, most);
  const first = random.between(least, sum - least);
  return [first, sum - first];
}

const addition = (least: number, most: number) => (random: Random) => `add:${addends(random, least, most).join('+')}`;

const subtraction = (least: number, most: number) => (random: Random) => {
  const [left, taken] = addends(random, least, most);
  return `sub:${left + taken}-${taken}`;
};

const factor = (random: Random) => random.between(2, 10);
const nonZero = (random: Random, size: number) => random.between(1, size) * random.pick([1, -1]);
const bracketed = (number: number) => (number < 0 ? `(${number})` : String(number));
const tenths = (count: number) => toDecimal(rational(count, 10));
const hundredths = (count: number) => toDecimal(rational(count, 100));

/** Less than one, in lowest terms. */
function properFraction(random: Random, bottoms: readonly number[]): [top: number, bottom: number] {
  const bottom = random.pick(bottoms);
  const tops = Array.from({ length: bottom - 1 }, (_, index) => index + 1);
  return [random.pick(tops.filter((top) => rational(top, bottom).bottom === BigInt(bottom))), bottom];
}

const written = (fraction: [number, number]) => `[${fraction.join('/')}]`;

/** In the order in which they are taught. A key never changes: answers and reports are stored under it. */
export const SKILLS = {
  'add-20': { grades: [1], seconds: 20, draw: addition(1, 20) },
  'subtract-20': { grades: [1], seconds: 20, draw: subtraction(1, 20) },
  'missing-20': {
    grades: [1, 2],
    seconds: 25,
    draw(random) {
      const [a, b] = addends(random, 1, 20);
      return `missing:${random.pick([`${a}+?=${a + b}`, `?+${b}=${a + b}`, `${a + b}-?=${a}`])}`;
    },
  },
  'add-100': { grades: [2, 3], seconds: 25, draw: addition(6, 100) },
  'subtract-100': { grades: [2, 3], seconds: 25, draw: subtraction(6, 100) },
  'tables-5': { grades: [2], seconds: 20, draw: (random) => `mul:${random.between(1, 10)}x${random.between(2, 5)}` },
  tables: { grades: [3, 4, 5], seconds: 15, draw: (random) => `mul:${factor(random)}x${factor(random)}` },
  divide: {
    grades: [3, 4],
    seconds: 15,
    draw(random) {
      const divisor = factor(random);
      return `div:${divisor * factor(random)}/${divisor}`;
    },
  },
  'missing-factor': {
    grades: [3, 4],
    seconds: 20,
    draw(random) {
      const [a, b] = [factor(random), factor(random)];
      return `missing:${random.pick([`${a}x?=${a * b}`, `?x${b}=${a * b}`, `?/${a}=${b}`])}`;
    },
  },
  'add-subtract-1000': {
    grades: [4],
    seconds: 45,
    draw: (random) => random.pick([addition, subtraction])(60, 1000)(random),
  },
  remainders: {
    grades: [4, 5],
    seconds: 30,
    draw(random) {
      const divisor = random.between(2, 9);
      return `rem:${divisor * random.between(1, 9) + random.between(1, divisor - 1)}/${divisor}`;
    },
  },
  'multiply-large': {
    grades: [4, 5],
    seconds: 35,
    draw: (random) => `mul:${random.between(11, 49)}x${random.between(2, 9)}`,
  },
  'fraction-of': {
    grades: [5, 6],
    seconds: 30,
    draw(random) {
      const part = properFraction(random, [2, 3, 4, 5, 8, 10]);
      return `part:${part[1] * factor(random)}x${written(part)}`;
    },
  },
  'fractions-like': {
    grades: [4, 5],
    seconds: 25,
    draw(random) {
      const bottom = random.between(3, 12);
      const [a, b] = addends(random, 1, bottom - 1);
      return `frac:${random.pick([`[${a}/${bottom}]+[${b}/${bottom}]`, `[${a + b}/${bottom}]-[${b}/${bottom}]`])}`;
    },
  },
  'fractions-simplify': {
    grades: [5, 6],
    seconds: 30,
    draw(random) {
      const [top, bottom] = properFraction(random, [2, 3, 4, 5, 6, 7, 8, 9]);
      const common = random.between(2, 6);
      return `simplify:${written([top * common, bottom * common])}`;
    },
  },
  'fractions-unlike': {
    grades: [6, 7],
    seconds: 50,
    draw(random) {
      const a = properFraction(random, [2, 3, 4, 5]);
      const b = properFraction(
        random,
        [2, 3, 4, 6, 8, 10].filter((bottom) => bottom !== a[1]),
      );
      const largerFirst = a[0] * b[1] > b[0] * a[1] ? [a, b] : [b, a];
      return `frac:${largerFirst.map(written).join(random.pick(['+', '-']))}`;
    },
  },
  'fractions-multiply': {
    grades: [6, 7],
    seconds: 35,
    draw: (random) =>
      `frac:${written(properFraction(random, [2, 3, 4, 5]))}x${written(properFraction(random, [3, 5, 7, 8]))}`,
  },
  'decimals-add': {
    grades: [5, 6],
    seconds: 35,
    draw(random) {
      // Never a whole number of ones, so that every sum has a decimal in it.
      const a = random.between(0, 5) * 100 + random.between(1, 19) * 5;
      const b = random.between(1, 39) * 10;
      return `dec:${random.pick([`${hundredths(a)}+${hundredths(b)}`, `${hundredths(a + b)}-${hundredths(b)}`])}`;
    },
  },
  'decimals-multiply': {
    grades: [6, 7, 8],
    seconds: 35,
    draw(random) {
      const [count, by] = [random.between(0, 2) * 10 + random.between(1, 9), factor(random)];
      const forms = [`${tenths(count)}x${by}`, `${hundredths(count)}x${random.pick([10, 100])}`, `${count * by}/10`];
      return `dec:${random.pick(forms)}`;
    },
  },
  percentages: {
    grades: [5, 6, 7, 8],
    seconds: 35,
    draw: (random) => `pct:${random.pick([5, 10, 20, 25, 30, 40, 50, 75])}%${20 * random.between(1, 15)}`,
  },
  'order-of-operations': {
    grades: [5, 6, 7],
    seconds: 35,
    draw(random) {
      const [a, b, c] = [factor(random), factor(random), factor(random)];
      const forms = [
        `${a}+${b}x${c}`,
        `(${a}+${b})x${c}`,
        `${a + b * c}-${b}x${c}`,
        `${a}+${b * c}/${c}`,
        `${a}x(${b + c}-${c})`,
      ];
      return `order:${random.pick(forms)}`;
    },
  },
  powers: {
    grades: [6, 7, 8],
    seconds: 25,
    draw(random) {
      const forms = [
        `${random.between(2, 13)}^2`,
        `${random.between(2, 5)}^3`,
        `${random.pick([2, 10])}^${random.between(0, 5)}`,
      ];
      return `pow:${random.pick(forms)}`;
    },
  },
  'negatives-add': {
    grades: [7, 8],
    seconds: 25,
    draw(random) {
      const a = nonZero(random, 15);
      const b = a > 0 ? -random.between(1, 15) : nonZero(random, 15);
      return `neg:${bracketed(a)}${random.pick(['+', '-'])}${bracketed(b)}`;
    },
  },
  'negatives-multiply': {
    grades: [7, 8],
    seconds: 25,
    draw(random) {
      const [a, b] = random.shuffled([-factor(random), nonZero(random, 10)]) as [number, number];
      return `neg:${random.pick([`${bracketed(a)}x${bracketed(b)}`, `${bracketed(a * b)}/${bracketed(b)}`])}`;
    },
  },
  equations: {
    grades: [7, 8],
    seconds: 30,
    draw(random) {
      const [x, a] = [nonZero(random, 12), random.between(2, 12)];
      return `eq:${random.pick([`?+${a}=${x + a}`, `?-${a}=${x - a}`, `${a}x?=${a * x}`, `?/${a}=${x}`])}`;
    },
  },
  roots: { grades: [8], seconds: 20, draw: (random) => `root:√${random.between(1, 20) ** 2}` },
} satisfies Record<string, Skill>;

export type SkillId = keyof typeof SKILLS;
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];
export const ARITHMETIC_GRADES = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export function skillsOfGrade(grade: number): SkillId[] {
  return SKILL_IDS.filter((id) => SKILLS[id].grades.includes(grade));
}
