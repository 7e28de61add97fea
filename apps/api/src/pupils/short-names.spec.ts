import fc from 'fast-check';
import { shortName } from './short-names';

const shortNames = (pupils) => pupils.map((pupil) => shortName(pupil, pupils));
const classOf = (...rows) => rows.map(([firstName, lastName, number = '']) => ({ firstName, lastName, number }));

it('shows only as much of a name as tells two apart', () => {
  const pupils = classOf(
    ['Can', 'Demir'],
    ['Ece', 'Kaya'],
    ['ECE', 'Koç'],
    ['Ece', 'Yıldız'],
    ['Ece', ''],
    ['Ali', 'Ak'],
    ['Ali', 'Akın'],
    ['Su', 'Er', '017'],
    ['Su', 'Er'],
  );
  expect(shortNames(pupils).join(', ')).toBe(
    'Can, Ece Ka., ECE Ko., Ece Y., Ece, Ali Ak, Ali Akı., Su Er (017), Su Er (#2)',
  );
});

it('never shows two pupils alike', () => {
  const name = fc.tuple(fc.constantFrom('Ece', 'ece', 'Ece Su'), fc.constantFrom('', 'S', 'Su', 'Sun', 'Suna', 'Şu'));
  fc.assert(
    fc.property(fc.array(name, { maxLength: 8 }), (rows) => {
      expect(new Set(shortNames(classOf(...rows))).size).toBe(rows.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
