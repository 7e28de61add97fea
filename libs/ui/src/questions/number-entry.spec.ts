import { readAnswer } from '@teneffus/questions/arithmetic';
import { EMPTY_ENTRY, press } from './number-entry';

it.each([
  ['whole', 'tr', '1.000', '1000'],
  ['whole', 'en', '1,000', '1000'],
  ['whole', 'tr', '-7', '7'],
  ['whole', 'tr', '', null],
  ['decimal', 'tr', '.5', '0.5'],
  ['decimal', 'en', '1,,25', '1.25'],
  ['signed', 'tr', '12-', '-12'],
  ['signed', 'tr', '-', null],
  ['fraction', 'tr', '3/4', '3/4'],
  ['fraction', 'tr', '3/', null],
  ['remainder', 'tr', '3k2', '3r2'],
])('a %s answer typed in %s as "%s" is %s', (form, language, keys, given) => {
  const { boxes } = [...keys].reduce((entry, key) => press(entry, key, form, language), EMPTY_ENTRY);
  expect(readAnswer(form, boxes, language)).toBe(given);
});

it.each([
  ['any-decimal', '1.000,5-', '−1.000,5'],
  ['any-decimal', '0,,5', '0,5'],
  ['any-fraction', '3/4-', '−3|4'],
])('a set’s %s answer typed as "%s" shows %s', (form, keys, shown) => {
  const { boxes } = [...keys].reduce((entry, key) => press(entry, key, form, 'tr'), EMPTY_ENTRY);
  expect(boxes.filter(Boolean).join('|')).toBe(shown);
});
