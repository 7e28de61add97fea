import { Random } from '@teneffus/engine';
import { drawEqualValues, VALUE_SKILLS, writeFace } from './equal-values';

/** Reads what a child sees, not the canonical form. */
function valueOf({ first, second, isFraction }) {
  if (isFraction) return first / second;
  const [a, b] = [parseFloat(first), Number(second.slice(1))];
  return first.endsWith('%') ? a / 100 : ({ '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[second[0]] ?? a);
}

it.each(VALUE_SKILLS)('draws six different values for %s, each written in several short ways', (skill) => {
  for (let seed = 0; seed < 50; seed++) {
    const drawn = drawEqualValues(skill, 6, Random.fromSeed(seed)).map((ways) =>
      ways.map((way) => writeFace(way, 'en')),
    );
    const values = drawn.map((faces) => [...new Set(faces.map((face) => valueOf(face).toFixed(9)))]);
    expect(values.map(({ length }) => length)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(new Set(values.flat()).size).toBe(6);
    expect(Math.min(...drawn.map(({ length }) => length))).toBeGreaterThanOrEqual(3);
    expect(drawn.flat().filter(({ first, second }) => first.length > 4 || second.length > 3)).toEqual([]);
    if (skill === 'sums') expect(drawn.flat().filter(({ first }) => first > 20)).toEqual([]);
  }
});

it('follows the language', () => {
  const written = (language) => ['25%1', '0.25', '24/2'].map((way) => writeFace(way, language).first);
  expect([written('tr'), written('en')]).toEqual([
    ['%25', '0,25', '24'],
    ['25%', '0.25', '24'],
  ]);
});
