import { notationBetween, SHAPES, texOf } from './maths-shapes';

it.each([
  ['fraction', ['%20', ' 5'], '\\frac{\\%20}{5}'],
  ['power', ['0,5', '2'], '0,5^{2}'],
  ['power', ['-2', '10'], '(-2)^{10}'],
  ['power', ['(a+b)', '2'], '(a+b)^{2}'],
])('writes a %s of %j', (name, parts, tex) => {
  const shape = SHAPES.find((one) => one.name === name);
  expect(texOf(shape, parts)).toBe(tex);
});

it('marks notation only outside maths', () => {
  expect(notationBetween('\\(a\\) ve ', ' \\(b\\)', 'x')).toBe('\\(x\\)');
  expect(notationBetween('Kaçtır: \\(1+', '\\)', 'x')).toBe('x');
});
