import fc from 'fast-check';
import { isRightAnswer, joinPicked, STRICT, toKey, writeKey } from '.';

const judging = (language, leniency = {}) => ({ language, ...STRICT, ...leniency });
const typed = (answer, given, language = 'tr', leniency = {}) =>
  isRightAnswer({ type: 'text', prompt: '?', answers: ['başka', answer] }, given, judging(language, leniency));

describe('a typed answer', () => {
  it.each([
    ['Isparta', 'ISPARTA', 'tr', true],
    ['izmir', 'İZMİR', 'tr', true],
    ['İzmir', 'i\u0307zmir', 'tr', true],
    ['Isparta', 'isparta', 'tr', false],
    ['kır', 'kir', 'tr', false],
    ['çiçek', 'c\u0327ic\u0327ek', 'tr', true],
    ['çiçek', 'cicek', 'tr', false],
    ['Van Gölü', '  vangölü ', 'tr', true],
    ["Ankara'da", 'ankara’da', 'tr', true],
    ['ﬁl', 'fil', 'tr', true],
    ['H₂O', 'h2o', 'tr', true],
    ['5 cm²', '5 cm2', 'tr', true],
    ['2³', '23', 'tr', false],
    ['wire', 'WIRE', 'en', true],
    ['Istanbul', 'İstanbul', 'en', true],
    ['0,5', '0.5', 'tr', true],
    ['1.000', '1000', 'tr', true],
    ['1.000', '1000', 'en', false],
    ['007', '7', 'tr', false],
    ['1 1/2', '11/2', 'tr', false],
    ['1923', '19 23', 'tr', false],
    ['elma', ' ', 'tr', false],
  ])('%s against %s in %s is %s', (answer, given, language, right) => {
    expect(typed(answer, given, language)).toBe(right);
  });

  it.each([
    ['çiçek', 'CICEK', true],
    ['Iğdır', 'igdir', true],
    ['kâğıt', 'kagit', true],
    ['çiçek', 'cicak', false],
    ['x ≠ 5', 'x = 5', false],
  ])('without Turkish letters, where they are forgiven: %s against %s is %s', (answer, given, right) => {
    expect(typed(answer, given, 'tr', { forgivesLetters: true })).toBe(right);
  });

  it.each([
    ['Ankara', 'Ankra', true],
    ['Ankara', 'Ankaraa', true],
    ['Ankara', 'Ankera', true],
    ['Ankara', 'Anakra', true],
    ['Ankara', 'Enkera', false],
    ['Ankara', 'Anka', false],
    ['kedi', 'yedi', false],
    ['23 Nisan', '24 Nisan', false],
    ['12345', '12354', false],
    ['II. Murat', 'I. Murat', false],
    ['II. Murat', 'II Murat', true],
    ['II. Murat', 'II. Murad', true],
    ['3.14 metre', '314 metre', false],
    ['250 cm', '250 km', false],
  ])('with one slip, where it is forgiven: %s against %s is %s', (answer, given, right) => {
    expect(typed(answer, given, 'tr', { forgivesSlip: true })).toBe(right);
  });

  it('is right in any case, spacing and Unicode form', () => {
    const word = fc.string({ unit: fc.constantFrom(...'abcçdefgğhıijklmnoöprsştuüvyzâ'), minLength: 1 });
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 3 }), fc.constantFrom('NFC', 'NFD'), (words, form) =>
        typed(words.join(' '), ` ${words.join('\u00A0 ').toLocaleUpperCase('tr')}`.normalize(form)),
      ),
      { seed: 1 },
    );
  });
});

describe('a number', () => {
  it.each([
    ['0,5', {}, '0.5', true],
    ['0.5', {}, ',50', true],
    ['1000', {}, '1.000', true],
    ['1000', {}, '1 000', true],
    ['3.142', {}, '3,142', true],
    ['3.142', {}, '3.142', false],
    ['-7', {}, '−7', true],
    ['3', {}, '12/4', false],
    ['%25', {}, '25%', true],
    ['%25', {}, '0,25', false],
    ['3.14', { tolerance: '0.01' }, '3,15', true],
    ['3.14', { tolerance: '0.01' }, '3,13', true],
    ['3.14', { tolerance: '0.01' }, '3,151', false],
    ['0.3', { tolerance: '0.1' }, '0,4', true],
    ['3/4', {}, '6/8', true],
    ['3/4', {}, '0,75', false],
    ['3/4', { prompt: '6/8 kesrini sadeleştir' }, '6/8', false],
    ['3/4', { prompt: '\\(\\frac{6}{8}\\) kesrini sadeleştir' }, '6/8', false],
    ['3/4', { prompt: '3/4 mü büyük, 2/3 mü?' }, '3/4', true],
  ])('%s %j against %s, typed in Turkish, is %s', (key, rest, given, right) => {
    const question = { type: 'number', prompt: '?', answers: [key], ...rest };
    expect(isRightAnswer(question, toKey(given, 'tr'), judging('tr'))).toBe(right);
  });

  it.each(['', 'beş', '1/0', '1,2,3', '2 5', '%%5', '1'.repeat(21)])('"%s" is none', (text) => {
    expect(toKey(text, 'tr')).toBeNull();
  });

  it.each([
    ['3.142', 'tr', '3,142'],
    ['-12500,5', 'en', '−12,500.5'],
    ['25%', 'tr', '%25'],
    ['%25', 'en', '25%'],
    ['-3/4', 'tr', '−3/4'],
  ])('%s is written in %s as %s, and read back', (key, language, written) => {
    expect(writeKey(key, language)).toBe(written);
    const question = { type: 'number', prompt: '?', answers: [key] };
    expect(isRightAnswer(question, toKey(written, language), judging(language))).toBe(true);
  });
});

it('takes all the right choices and no other, in any order', () => {
  const question = { type: 'choice', prompt: '?', choices: ['2', '3', '4'], answers: ['2', '3'] };
  const verdicts = [['3', '2'], ['2'], ['2', '3', '4'], []].map((picked) =>
    isRightAnswer(question, joinPicked(picked), judging('tr')),
  );
  expect(verdicts).toEqual([true, false, false, false]);
});
