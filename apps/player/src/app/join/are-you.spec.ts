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
