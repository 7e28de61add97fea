import { Random } from '@teneffus/engine';
import fc from 'fast-check';
import {
  ARITHMETIC_GRADES,
  ArithmeticDealer,
  factOf,
  isRight,
  readAnswer,
  SKILL_IDS,
  SKILLS,
  skillsOfGrade,
  writeAnswer,
  writeFact,
} from '.';
import { readNumber } from '../numbers';

/** What a pupil sees, with the answer in its place, as JavaScript. It shares no code with the generator's own sums. */
function asJavaScript(fact) {
  const [first, second] = writeAnswer(fact.answer, 'en').map((number) => number.replace('−', '-').replaceAll(',', ''));
  const answer = fact.form === 'fraction' ? `(${first}/${second})` : `(${first})`;
  const code = {
    fraction: ({ top, bottom }) => `(${top}/${bottom})`,
    exponent: ({ text }) => `**${text}`,
    root: ({ text }) => `Math.sqrt(${text})`,
    blank: () => answer,
    letter: () => answer,
    break: () => ';',
  };
  const source = writeFact(fact, 'en')
    .map((piece) => code[piece.kind]?.(piece) ?? piece.text)
    .join('');
  const operators = { '×': '*', '÷': '/', '−': '-', '%of': '/100*' };
  return source
    .split(';')[0]
    .replace(/[×÷−]|%of/g, (sign) => operators[sign])
    .replace(/(\d)\(/, '$1*(');
}

describe.each(SKILL_IDS)('the skill %s', (skill) => {
  const forEveryFact = (check) =>
    fc.assert(
      fc.property(fc.integer(), (seed) => check(factOf(SKILLS[skill].draw(Random.fromSeed(seed))))),
      { seed: 1, numRuns: 300 },
    );

  it('has answers that make its sums true', () =>
    forEveryFact((fact) => {
      if (fact.form === 'remainder') {
        const [dividend, divisor] = fact.expression.split('/').map(Number);
        expect(writeAnswer(fact.answer, 'en').map(Number)).toEqual([
          Math.floor(dividend / divisor),
          dividend % divisor,
        ]);
      } else {
        const [left, right] = asJavaScript(fact)
          .split('=')
          .map((side) => new Function(`return ${side}`)());
        expect(left).toBeCloseTo(right, 9);
      }
    }));

  it("has answers that fit its keypad, and are right when typed in either language, and wrong when they're one off", () =>
    forEveryFact((fact) => {
      const shapes = {
        whole: /^\d+$/,
        signed: /^-?\d+$/,
        decimal: /^\d+(\.\d\d?)?$/,
        fraction: /^[1-9]\d*\/(?!1$)\d+$/,
        remainder: /^\d+r\d+$/,
      };
      expect(fact.answer).toMatch(shapes[fact.form]);
      for (const language of ['tr', 'en']) {
        expect(isRight(fact, readAnswer(fact.form, writeAnswer(fact.answer, language), language))).toBe(true);
      }
      expect(
        isRight(
          fact,
          fact.answer.replace(/\d/, (digit) => (Number(digit) + 1) % 10),
        ),
      ).toBe(false);
    }));
});

it('has at least three skills for each grade', () => {
  for (const grade of ARITHMETIC_GRADES) expect(skillsOfGrade(grade).length).toBeGreaterThanOrEqual(3);
});

it.each([
  ['dec:0.1+0.2', '0.3', true],
  ['dec:0.1+0.2', '0.30000000000000004', false],
  ['div:12/4', '12/4', false],
  ['frac:[1/4]+[1/4]', '2/4', true],
  ['frac:[1/4]+[1/4]', '1/0', false],
  ['simplify:[6/8]', '6/8', false],
  ['simplify:[6/8]', '3/4', true],
  ['rem:17/5', '2r7', false],
  ['mul:7x8', '', false],
])('%s answered with "%s" is %s', (id, given, right) => expect(isRight(factOf(id), given)).toBe(right));

it.each([
  ['0,5', '0.5', '0.5'],
  ['0.5', '0.5', '0.5'],
  [',50', '0.5', '0.5'],
  ['0.125', '0.125', '0.125'],
  ['1.000', '1000', '1'],
  ['1,000', '1', '1000'],
  ['1.250,5', '1250.5', null],
  ['−007', '-7', '-7'],
  ['-0', '0', '0'],
  ['12/4', null, null],
  ['-', null, null],
  [',', null, null],
])('reads %s as %s in Turkish and %s in English', (text, turkish, english) => {
  expect([readNumber(text, 'tr'), readNumber(text, 'en')]).toEqual([turkish, english]);
});

it.each([
  ['pct:25%80', '80’in %25’i = _', '25% of 80 = _'],
  ['pct:50%120', '120’nin %50’si = _', '50% of 120 = _'],
  ['pct:40%200', '200’ün %40’ı = _', '40% of 200 = _'],
  ['dec:1.5x4', '1,5 × 4 = _', '1.5 × 4 = _'],
  ['eq:3x?=12', '3 x = 12 _ x = _', '3 x = 12 _ x = _'],
])('writes %s as each language does', (id, ...expected) => {
  const written = (language) =>
    writeFact(factOf(id), language)
      .map(({ text = '_' }) => text)
      .join(' ');
  expect([written('tr'), written('en')]).toEqual(expected);
});

describe('the dealer', () => {
  const skills = skillsOfGrade(4);

  function deal(count, missed = [], seed = 7) {
    const log = [];
    for (let turn = 0; turn < count; turn++) {
      log.push(new ArithmeticDealer(skills, seed, log).ask('usual'));
      const { answer } = factOf(log.at(-1).question.id);
      log.push(new ArithmeticDealer(skills, seed, log).judge(missed.includes(turn) ? '' : answer));
    }
    return log;
  }
  const idsIn = (log) => log.flatMap(({ question }) => question?.id ?? []);

  it('deals by its seed, and does not repeat itself soon', () => {
    expect(deal(10)).toEqual(deal(10));
    expect(idsIn(deal(10, [], 8))).not.toEqual(idsIn(deal(10)));
    expect(new Set(idsIn(deal(11))).size).toBe(11);
  });

  // The server deals a ranked run again. If this changes, raise the battle's `rulesVersion` with it.
  it('deals each grade as the logs that are already out there expect', () => {
    const checksums = ARITHMETIC_GRADES.map((grade) => {
      const ids = Array.from(
        { length: 200 },
        (_, seed) => new ArithmeticDealer(skillsOfGrade(grade), seed).ask('usual').question.id,
      );
      return [...ids.join()].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1_000_003, 0);
    });
    expect(checksums).toEqual([775671, 324559, 369944, 926131, 394949, 88816, 52468, 214004]);
  });

  it('brings a missed fact back four questions later, until it is known', () => {
    const ids = idsIn(deal(14, [1, 5]));
    expect(ids.flatMap((id, turn) => (id === ids[1] ? turn : []))).toEqual([1, 5, 9]);
  });

  it('lengthens the time limit, or switches it off', () => {
    const dealer = new ArithmeticDealer(['tables'], 1);
    expect(['usual', 'double', 'off'].map((pace) => dealer.ask(pace).limitMs)).toEqual([15_000, 30_000, null]);
  });

  it('finds a changed verdict and a changed question', () => {
    const log = deal(6, [2]);
    const audit = (place, change) =>
      new ArithmeticDealer(skills, 7).audit(log.with(place, { ...log[place], ...change }));
    expect(audit(0, {})).toBeUndefined();
    expect(audit(5, { right: true })).toMatchObject({ type: 'answered', given: '' });
    expect(audit(2, { question: { ...log[2].question, id: 'add:1+1' } })).toMatchObject({ type: 'asked' });
  });
});
