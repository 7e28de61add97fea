import { cardMisfit, faceOf, faultOf, keepsOrder, SetDealer, spansOf, STRICT } from '.';

const choice = (choices, answers = [choices[0]]) => ({ type: 'choice', prompt: '?', choices, answers });

it.each([
  [{ type: 'text', prompt: ' ', answers: ['a'] }, 'missing-prompt'],
  [choice(['a', 'b'], []), 'missing-answer'],
  [choice(['a', '']), 'too-few-choices'],
  [choice(['a', 'b', '']), 'empty-choice'],
  [choice(['a', 'a']), 'repeated-choice'],
  [choice(['Ankara', 'ankara']), null],
  [choice(['a', 'b'], ['c']), 'answer-not-a-choice'],
  [{ type: 'boolean', prompt: '?', answers: ['true', 'false'] }, 'not-true-or-false'],
  [{ type: 'number', prompt: '?', answers: ['beş'] }, 'not-a-number'],
  [{ type: 'number', prompt: '?', answers: ['5'], tolerance: '-1' }, 'bad-tolerance'],
  [{ type: 'number', prompt: '?', answers: ['3/4'], tolerance: '0,1' }, null],
])('the fault of %j is %s', (question, fault) => {
  expect(faultOf(question)).toBe(fault);
});

it.each([
  [{ type: 'boolean', answers: ['true'] }, null],
  [choice([...'abcd']), null],
  [choice([...'abcde']), 'too-many-choices'],
  [choice([...'abc'], [...'ab']), 'several-right'],
  [{ type: 'number', answers: ['1'] }, 'needs-choices'],
])('with cards, %j is left out for %s', (question, misfit) => {
  expect(cardMisfit(question)).toBe(misfit);
});

describe('the order of choices', () => {
  it.each([
    'All of the above',
    'None of these.',
    'Both A and B',
    'Hepsi',
    'HİÇBİRİ',
    'Yukarıdakilerin hepsi',
    'A ve C',
    'Yalnız II',
  ])('is kept with "%s"', (last) => expect(keepsOrder(choice(['x', 'y', last]))).toBe(true));

  it.each(['Hepsi elma yer', 'All mammals', 'A', 'C vitamini', 'Yalnızlık'])('is not kept with "%s"', (last) =>
    expect(keepsOrder(choice(['x', 'y', last]))).toBe(false),
  );

  it('is as the teacher says, when she does', () => {
    expect(keepsOrder({ ...choice(['x', 'Hepsi']), keepOrder: false })).toBe(false);
    expect(keepsOrder({ ...choice(['x', 'y']), keepOrder: true })).toBe(true);
  });
});

it.each([
  ['5$ ile 10$', ['5$ ile 10$']],
  ['\\(x^2\\) ve $$y$$.', [['x^2'], ' ve ', ['y'], '.']],
  ['\\( açık kaldı \\[z\\]', ['\\( açık kaldı ', ['z']]],
  ['$$$$', ['$$$$']],
])('%s is the words and [maths] %j', (text, spans) => {
  expect(spansOf(text).map((span) => (span.isMaths ? [span.text] : span.text))).toEqual(spans);
});

describe('the dealer of a set', () => {
  const setOf = (count) => ({
    ...{ id: 's', title: '', language: 'tr', ...STRICT },
    questions: Array.from({ length: count }, (_, at) => ({
      ...choice(['doğru', 'b', 'c', 'd']),
      ...{ id: `q${at}`, revision: 1, skill: 'k', ...(at === 0 && { seconds: 7 }) },
    })),
  });

  function play(set, givens) {
    const log = [];
    for (const given of givens) {
      log.push(new SetDealer(set, 5, log).askNext('usual'));
      log.push(new SetDealer(set, 5, log).judge(given));
    }
    return log.filter(({ type }) => type === 'asked');
  }

  it('asks every question before any twice, and puts the right choice in every place', () => {
    const set = setOf(20);
    const asked = play(set, Array(40).fill('doğru'));
    for (const half of [asked.slice(0, 20), asked.slice(20)]) {
      expect(new Set(half.map(({ question }) => question.id)).size).toBe(20);
    }
    const places = asked.map(({ order }) => faceOf(set.questions[0], order).choices.indexOf('doğru'));
    expect(new Set(places).size).toBe(4);
  });

  it('gives a long passage time to be read', () => {
    const [, short] = setOf(2).questions;
    const limits = [short, { ...short, prompt: 'a'.repeat(742) }].map(
      (one) => new SetDealer(setOf(2), 1).ask(one, 'usual').limitMs,
    );
    expect(limits).toEqual([30_000, 90_000]);
  });

  it('brings a miss back after three others', () => {
    const asked = play(setOf(20), ['b', ...Array(4).fill('doğru')]);
    expect(asked[4].question).toEqual(asked[0].question);
  });

  it("goes on with a set of one, under that question's own time limit", () => {
    expect(play(setOf(1), ['b', 'doğru', 'b']).map(({ limitMs }) => limitMs)).toEqual([7000, 7000, 7000]);
    expect(new SetDealer(setOf(1), 1).askNext('off').limitMs).toBeNull();
  });
});
