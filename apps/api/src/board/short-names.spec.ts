import { shortNames } from './short-names';

const pupil = (written, place) => {
  const [firstName, lastName = ''] = written.split('/');
  return { firstName, lastName, number: `0${place + 1}` };
};

it.each([
  [
    ['Ali/Kaya', 'Ayşe Nur/Kaya'],
    ['Ali', 'Ayşe Nur'],
  ],
  [
    ['Ali/Kaya', 'ALİ/Şen', 'Su/Ak'],
    ['Ali K.', 'ALİ Ş.', 'Su'],
  ],
  [
    ['Ali/Kaya', 'Ali/Koç', 'Ali/Demir'],
    ['Ali Ka.', 'Ali Ko.', 'Ali D.'],
  ],
  [
    ['Ali/Ak', 'Ali/Akın'],
    ['Ali Ak', 'Ali Akı.'],
  ],
  [
    ['Ali/Kaya', 'Ali/Kaya', 'Ali'],
    ['Ali Kaya (01)', 'Ali Kaya (02)', 'Ali (03)'],
  ],
])('calls the made-up %j %j', (names, expected) => {
  expect(shortNames(names.map(pupil))).toEqual(expected);
});
