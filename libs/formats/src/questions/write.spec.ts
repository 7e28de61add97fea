import { cleanLine, cleanText, isComplete, LANGUAGES, MAX_QUESTIONS_PER_SET } from '@teneffus/questions';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { checkQuestions, questionTemplate, writeQuestionsCsv, writeQuestionsXlsx } from '..';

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
const anyQuestion = fc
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

describe.each([
  ['CSV', writeQuestionsCsv],
  ['xlsx', writeQuestionsXlsx],
])('an export to %s', (_, write) => {
  const expectUnchanged = async (questions, language) => {
    const { items } = await checkQuestions(write(questions, language));
    expect(items).toEqual(questions.map((written) => ({ ...written, choices: [] })));
  };

  it('imports again unchanged', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(anyQuestion, { minLength: 1, maxLength: 6 }),
        fc.constantFrom(...LANGUAGES),
        expectUnchanged,
      ),
      { seed: 11, numRuns: 200 },
    ));

  it('keeps what only looks like a list, a test or a header', async () => {
    await expectUnchanged([question('1. Murat', '1. Kosova'), question('2. Mehmet', '2. Roma')], 'tr');
    await expectUnchanged([question('a', 'A) x B) y'), question('b', 'A) z B) t')], 'tr');
    await expectUnchanged([question('Cevap', 'Soru'), question('kar', 'Yağar')], 'tr');
  });

  it('holds the largest set', async () => {
    const questions = Array.from({ length: MAX_QUESTIONS_PER_SET }, (_, at) => question(`k${at}`, `İpucu ${at}`));
    await expectUnchanged(questions, 'tr');
  }, 60_000);

  it.each(LANGUAGES)('makes a template in %s that has no problems', async (language) => {
    const report = await checkQuestions(write(questionTemplate(language), language));
    expect(report).toMatchObject({ items: questionTemplate(language), problems: [] });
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
