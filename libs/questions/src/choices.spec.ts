import { keepsOrder } from '.';

it.each([
  'A ile B',
  'Hepsi doğrudur.',
  'Hiçbiri doğru değildir',
  'Tüm seçenekler',
  'All are correct',
  'None of the options',
])('keeps the order of choices with "%s"', (last) => expect(keepsOrder({ choices: ['x', 'y', last] })).toBe(true));
