import { ARITHMETIC_GRADES } from '@teneffus/questions/arithmetic';

const YEAR = /(?<!\d)(?:1[0-3]|0?[1-9])(?!\d)/;
const NURSERY = /^ana ?(?:s[ıi]n[ıi]f|okul)/;

/** The grade of arithmetic nearest to a class's year. A name such as `Papatyalar` has none. */
export function gradeOf(className: string): number | undefined {
  if (NURSERY.test(className.toLocaleLowerCase('tr'))) return ARITHMETIC_GRADES[0];
  const year = YEAR.exec(className);
  return year ? Math.min(Number(year[0]), Math.max(...ARITHMETIC_GRADES)) : undefined;
}
