import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** `0.9`, `0,9`, `90%` or `%90`. A bare 90 is refused, because a bare 1 would then be unclear. */
export function probability(text: string): number {
  const digits = text.replace(/^%|%$/, '').replace(',', '.');
  const value = Number(digits) / (text.includes('%') ? 100 : 1);
  if (/^\d*\.?\d+$/.test(digits) && value <= 1) return value;
  throw new InvalidArgumentError('It must be from 0 to 1, like 0.9, or a percentage, like 90%.');
}
