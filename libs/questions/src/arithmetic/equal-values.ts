import type { Random } from '@teneffus/engine';
import { writeNumber } from '../numbers';
import type { Language } from '../question';
import { partsOfFraction } from './expression';

export const VALUE_SKILLS = ['sums', 'tables', 'fractions', 'percentages'] as const;
export type ValueSkill = (typeof VALUE_SKILLS)[number];

/** Canonical expressions that are all equal. The first is the plainest. */
export type EqualValues = [string, ...string[]];

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
const fraction = (top: number, bottom: number) => `[${top}/${bottom}]`;
const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

function sums(value: number): EqualValues {
  const added = range(1, value - 1).map((a) => `${a}+${value - a}`);
  return [`${value}`, ...added, ...range(1, Math.min(9, 20 - value)).map((b) => `${value + b}-${b}`)];
}

function tables(value: number): EqualValues {
  const factors = range(2, 10).filter((a) => range(2, 10).includes(value / a));
  const divisors = [2, 3].filter((b) => value * b <= 72);
  return [`${value}`, ...factors.map((a) => `${a}x${value / a}`), ...divisors.map((b) => `${value * b}/${b}`)];
}

function fractions([top, bottom]: [number, number]): EqualValues {
  return [fraction(top, bottom), ...[2, 3, 4, 5].map((times) => fraction(top * times, bottom * times))];
}

function percentages(rate: number): EqualValues {
  const common = divisorOf(rate, 100);
  return [`${rate}%1`, `${rate / 100}`, fraction(rate / common, 100 / common), fraction(rate, 100)];
}

const POOLS: Record<ValueSkill, () => EqualValues[]> = {
  sums: () => range(5, 18).map(sums),
  tables: () => [12, 16, 18, 20, 24, 28, 30, 32, 36, 40, 42, 48, 54, 56, 63, 72].map(tables),
  fractions: () =>
    range(2, 6).flatMap((bottom) =>
      range(1, bottom - 1)
        .filter((top) => divisorOf(top, bottom) === 1)
        .map((top) => fractions([top, bottom])),
    ),
  percentages: () => [5, 10, 20, 25, 30, 40, 50, 60, 75, 80].map(percentages),
};

/** `count` different values, each with the ways to write it. */
export function drawEqualValues(skill: ValueSkill, count: number, random: Random): EqualValues[] {
  return random.shuffled(POOLS[skill]()).slice(0, count);
}

/** An expression in at most two short parts, which can stand side by side or one above the other. */
export interface Face {
  first: string;
  second: string;
  isFraction: boolean;
}

const SIGNS: Partial<Record<string, string>> = { '+': '+', '-': '−', x: '×', '/': '÷' };

export function writeFace(expression: string, language: Language): Face {
  if (expression.startsWith('[')) {
    const [first, second] = partsOfFraction(expression);
    return { first, second, isFraction: true };
  }
  const [, left = '', sign = '', right = ''] = /^([\d.]+)(\D?)(\d*)$/.exec(expression) ?? [];
  if (sign === '%') return { first: language === 'tr' ? `%${left}` : `${left}%`, second: '', isFraction: false };
  return { first: writeNumber(left, language), second: (SIGNS[sign] ?? '') + right, isFraction: false };
}
