import { areYou } from './are-you';

it.each([
  ['Ece', 'misin'],
  ['Can', 'mısın'],
  ['IŞIK', 'mısın'],
  ['ALİ', 'misin'],
  ['Umut', 'musun'],
  ['Gül', 'müsün'],
  ['Can K.', 'misin'],
  ['Ece A.', 'mısın'],
  ['Ece Ko.', 'musun'],
  ['Ece Kaya (17)', 'mısın'],
])('asks "Sen %s %s?"', (name, particle) => expect(areYou(name, 'tr')).toBe(particle));

it.each([
  ['Samur 12', 'misin'],
  ['Ece06', 'mısın'],
  ['Efe 10', 'musun'],
  ['Can 300', 'müsün'],
  ['Su 2000', 'misin'],
  ['Efe 0', 'mısın'],
])('reads the number in the nickname %s aloud', (name, particle) => {
  expect(areYou(name, 'tr')).toBe(particle);
});
