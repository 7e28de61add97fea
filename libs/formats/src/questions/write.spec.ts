import {
  cleanLine,
  cleanText,
  isComplete,
  LANGUAGES,
  MAX_QUESTIONS_PER_SET,
  QUESTION_TYPES,
  STRICT,
} from '@teneffus/questions';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import {
  checkQuestions,
  CSV_WRITER,
  KAHOOT_WRITER,
  questionTemplate,
  XLSX_WRITER,
  writeQuestionsCsv,
  writeQuestionsXlsx,
} from '..';

const question = (answer, prompt) => ({ type: 'text', prompt, answers: [answer] });

const AWKWARD = [
  '=1+1',
  '-de',
  "'x",
  "'=1",
  '@a',
  '+',
  '007',
  '3/4',
  '1.',
  '"',
  '""',
  ';',
  ',',
  ', ',
  '|',
  ': ',
  ' - ',
];
const MARKUP = ['\n', ' ', '<b>', '&amp;', '_x000A_', '```', '|---|', '**a**', 'sep=;', '#N/A', 'A) ', 'İı', '🌙'];
const raw = fc.oneof(
  fc.array(fc.constantFrom(...AWKWARD, ...MARKUP), { minLength: 1, maxLength: 5 }).map((parts) => parts.join('')),
  fc.string({ unit: 'binary', maxLength: 12 }),
);
const line = raw.map(cleanLine).filter(Boolean);
const anyWord = fc
  .record(
    {
      type: fc.constant('text'),
      prompt: raw.map(cleanText),
      answers: fc.array(line, { minLength: 1, maxLength: 3 }),
      tags: fc.array(line, { minLength: 1, maxLength: 2 }),
    },
    { requiredKeys: ['type', 'prompt', 'answers'] },
  )
  .filter(isComplete);

const PLACES = ['A', 'b', 'C', 'A, B', 'AB', '1', '2', '3', '1,2', 'A) x', 'B) y', 'Doğru', 'Yanlış', 'Seçenek B'];
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const choosing = (maxLength) =>
  fc
    .uniqueArray(fc.oneof(line, fc.constantFrom(...PLACES)), { minLength: 2, maxLength })
    .chain((choices) =>
      fc.subarray(choices, { minLength: 1 }).map((answers) => ({ type: 'choice', choices, answers })),
    );
const judging = fc.constantFrom('true', 'false').map((answer) => ({ type: 'boolean', answers: [answer] }));
const key = fc.constantFrom('0', '2', '56', '007', '3,14', '0.125', '3/4', '%25', '12.5%');
const joined = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const anyQuestion = joined(
  anyWord,
  fc.oneof(
    fc.constant({}),
    judging,
    joined(choosing(8), optional({ keepOrder: fc.boolean() })),
    joined(
      fc.record({
        type: fc.constant('number'),
        answers: fc.array(fc.oneof(key, fc.constant('-4')), { minLength: 1, maxLength: 2 }),
      }),
      optional({ tolerance: key }),
    ),
  ),
  optional({ explanation: raw.map(cleanText).filter(Boolean), seconds: fc.integer({ min: 5, max: 900 }) }),
);

const setOf = (questions, facts) => ({
  title: 'Deneme',
  language: 'tr',
  ...STRICT,
  ...facts,
  questions: questions.map((content, at) => ({ ...content, id: String(at) })),
  pictures: new Map(),
});
const lossesOf = (writer, set) =>
  writer.lossesOf(set).map(({ code, leavesOut, questionIds }) => [code, leavesOut, ...questionIds]);

describe.each([
  ['CSV', writeQuestionsCsv],
  ['xlsx', writeQuestionsXlsx],
])('an export to %s', (_, write) => {
  const expectUnchanged = async (questions, language) => {
    const { items } = await checkQuestions(write(questions, language));
    expect(items).toEqual(questions.map((written) => ({ choices: [], ...written })));
  };

  it.each([
    ['words', anyWord],
    ['questions of every type', anyQuestion],
  ])('of %s imports again unchanged', (_, arbitrary) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(arbitrary, { minLength: 1, maxLength: 6 }),
        fc.constantFrom(...LANGUAGES),
        expectUnchanged,
      ),
      { seed: 11, numRuns: 200 },
    ),
  );

  it('keeps what only looks like a list, a test or a header', async () => {
    await expectUnchanged([question('1. Murat', '1. Kosova'), question('2. Mehmet', '2. Roma')], 'tr');
    await expectUnchanged([question('a', 'A) x B) y'), question('b', 'A) z B) t')], 'tr');
    for (const prompt of [
      '1. Hangisi?\nA) x\nB) y\nCevap: A\n2. Öbürü?\nA) z\nB) t',
      'a\n\n::S:: Kaç? {=4 ~5}\n\nb {T}\n\nc',
    ]) {
      await expectUnchanged([question('a', prompt)], 'tr');
      await expectUnchanged([{ ...question('a', prompt), seconds: 20 }], 'en');
    }
    await expectUnchanged([question('Cevap', 'Soru'), question('kar', 'Yağar')], 'tr');
  });

  it.each([
    ['tr', '3,142'],
    ['en', '3.142'],
  ])('writes a decimal so that %s cannot take it for thousands', async (language, written) => {
    const { items } = await checkQuestions(
      write([{ type: 'number', prompt: 'Pi?', answers: ['3.142', '3,142'] }], language),
    );
    expect(items[0].answers).toEqual([written, written]);
  });

  it('keeps one choice question among many others', () => {
    const others = Array.from({ length: 600 }, (_, at) => question(`k${at}`, `İpucu ${at}`));
    return expectUnchanged(
      [others[0], { ...question('2', 'Hangisi?'), type: 'choice', choices: ['2', 'A'] }, ...others],
      'en',
    );
  });

  it('holds the largest set', async () => {
    const questions = Array.from({ length: MAX_QUESTIONS_PER_SET, QUESTION_TYPES, STRICT }, (_, at) =>
      question(`k${at}`, `İpucu ${at}`),
    );
    await expectUnchanged(questions, 'tr');
  }, 60_000);

  it.each(LANGUAGES)('makes a template in %s that has no problems', async (language) => {
    const report = await checkQuestions(write(questionTemplate(language), language));
    expect(report).toMatchObject({ items: questionTemplate(language), problems: [] });
    expect(report.items.map(({ type }) => type)).toEqual(QUESTION_TYPES);
  });
});

it.each([CSV_WRITER, XLSX_WRITER])('says what a table in .$extension cannot hold', (writer) => {
  const questions = [...questionTemplate('tr'), { ...question('arı', 'Bu ne?'), picture: { id: 'a', alt: '' } }];
  expect(lossesOf(writer, setOf(questionTemplate('tr')))).toEqual([]);
  expect(lossesOf(writer, setOf(questions, { forgivesSlip: true }))).toEqual([
    ['pictures', false, '4'],
    ['leniency', false],
  ]);
});

describe("Kahoot's sheet", () => {
  it('keeps prompts, choices, keys and its own times', () => {
    const isVerdict = ({ choices }) => choices?.length === 2 && choices.includes('Doğru') && choices.includes('Yanlış');
    const fitting = joined(
      fc.record({ prompt: line, seconds: fc.constantFrom(5, 20, 240) }),
      fc.oneof(
        judging,
        choosing(4).filter((choice) => !isVerdict(choice)),
      ),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(fitting, { minLength: 1, maxLength: 6 }), line, async (questions, title) => {
        const report = await checkQuestions(KAHOOT_WRITER.write(setOf(questions, { title })));
        expect(report).toMatchObject({ format: 'kahoot', items: questions });
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  it('leaves out what does not fit, and says so first', async () => {
    const choice = (prompt, choices, more) => ({ type: 'choice', prompt, choices, answers: [choices[0]], ...more });
    const set = setOf([
      ...questionTemplate('tr'),
      choice('Beş', [...'abcde']),
      choice('x'.repeat(121), [...'ab']),
      choice('Uzun', ['a', 'x'.repeat(76)]),
      choice('\\(x^2\\)', [...'abc'], { answers: [...'ab'], seconds: 50, tags: ['üs'] }),
    ]);
    expect(lossesOf(KAHOOT_WRITER, set)).toEqual([
      ['needs-choices', true, '0', '3'],
      ['too-many-choices', true, '4'],
      ['too-long', true, '5', '6'],
      ['explanations', false, '2'],
      ['tags', false, '7'],
      ['times', false, '7'],
      ['maths', false, '7'],
      ['several-right', false, '7'],
    ]);
    const { items } = await checkQuestions(KAHOOT_WRITER.write(set));
    expect(items.map(({ seconds }) => seconds)).toEqual([20, 30, 60]);
  });
});

describe('for Excel', () => {
  const questions = [
    question('=1+1', '-de; "ek"'),
    question('007', '@ajan'),
    question('1923', "'x"),
    question('', 'Yarım'),
  ];

  it('a CSV has a byte-order mark, semicolons, and no cell that runs or changes', () => {
    expect(Buffer.from(writeQuestionsCsv(questions, 'tr')).toString()).toBe(
      `\uFEFFKelime;İpucu\r\n'=1+1;"'-de; ""ek"""\r\n'007;'@ajan\r\n1923;'x\r\n`,
    );
  });

  it('a workbook has only text cells', () => {
    const sheet = strFromU8(unzipSync(writeQuestionsXlsx(questions, 'en'))['xl/worksheets/sheet1.xml']);
    expect(sheet.match(/<c [^>]*t="inlineStr"/g)).toHaveLength(8);
    expect(sheet).not.toMatch(/<[fv]>/);
  });
});
