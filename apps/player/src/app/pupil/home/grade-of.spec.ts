import { gradeOf } from './grade-of';

it.each([
  ['2/A', 2],
  ['05-B', 5],
  ['Year 4 Blue', 4],
  ['AMP 10/C', 8],
  ['2026 3/A', 3],
  ['Ana Sınıfı/B', 1],
  ['Papatyalar', undefined],
])('takes %s for grade %s', (className, grade) => expect(gradeOf(className)).toBe(grade));
