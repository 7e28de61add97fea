import { questionContentSchema } from '@teneffus/contracts';
import { cleanLine, cleanText, faultOf } from '@teneffus/questions';
import fc from 'fast-check';
import { PNG } from '../testing/documents';
import { docxOf, paragraph, run, table } from '../testing/word-files';
import { GIFT_WRITER, JSON_WRITER, readDocument } from '.';

const PIECES = [
  ...'{}~=#:\\*%[]"\'<>&\n ',
  ...'<b> </b> &amp; =1+1 // :: -> #### %50% [html] \\n \\( \\) $$ $CATEGORY: T A) İı ş 😀'.split(' '),
];
const texts = (clean) =>
  fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
    .map((pieces) => clean(pieces.join('')))
    .filter(Boolean);
const lines = (minLength, maxLength) => fc.uniqueArray(texts(cleanLine), { minLength, maxLength });
const decimal = fc.integer({ min: 1, max: 10 ** 7 }).map((number) => String(number / 1000));

const keys = fc.oneof(
  fc.record({ type: fc.constant('text'), answers: lines(1, 3) }),
  fc.record({ type: fc.constant('boolean'), answers: fc.constantFrom(['true'], ['false']) }),
  fc.record(
    { type: fc.constant('number'), answers: fc.array(decimal, { minLength: 1, maxLength: 2 }), tolerance: decimal },
    { requiredKeys: ['type', 'answers'] },
  ),
  lines(2, 8).chain((choices) =>
    fc.subarray(choices, { minLength: 1 }).map((answers) => ({ type: 'choice', choices, answers })),
  ),
);
const details = { prompt: texts(cleanText), explanation: texts(cleanText), tags: lines(1, 3) };
const extras = {
  seconds: fc.integer({ min: 5, max: 900 }),
  keepOrder: fc.boolean(),
  picture: fc.record({ id: fc.constant('a'.repeat(64)), alt: texts(cleanLine) }),
};
const questionLists = (fields) =>
  fc.array(
    fc.tuple(keys, fc.record(fields, { requiredKeys: ['prompt'] })).map(([key, rest]) => ({ ...key, ...rest })),
    { minLength: 1, maxLength: 5 },
  );

const FACTS = {
  title: '<b>"Set"</b>',
  language: 'tr',
  grade: 5,
  subject: null,
  forgivesLetters: false,
  forgivesSlip: false,
};
const setOf = (questions, picture = PNG) => ({
  ...FACTS,
  questions: questions.map((question, at) => ({ ...question, id: `q${at}` })),
  pictures: new Map([['a'.repeat(64), picture]]),
});
const questionsIn = (document) => document.entries.map(({ question }) => question);
const TEXT = { type: 'text', prompt: 'Uydumuz?', answers: ['Ay'] };
const PICTURED = { ...TEXT, picture: { id: 'a'.repeat(64), alt: '' } };

describe('export, then import', () => {
  it('keeps everything through JSON', () => {
    const property = fc.property(questionLists({ ...details, ...extras }), (questions) => {
      const set = setOf(questions);
      const document = readDocument(JSON_WRITER.write(set));
      expect([document.facts, questionsIn(document), JSON_WRITER.lossesOf(set)]).toEqual([FACTS, questions, []]);
      expect(document.pictures).toEqual(questions.some(({ picture }) => picture) ? set.pictures : new Map());
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  it('keeps through GIFT all but what its losses name', () => {
    const property = fc.property(questionLists(details), (questions) => {
      const set = setOf(questions);
      const cut = GIFT_WRITER.lossesOf(set).find(({ code }) => code === 'other-answers')?.questionIds ?? [];
      const held = set.questions.map(({ id, ...question }) =>
        cut.includes(id) ? { ...question, answers: question.answers.slice(0, 1) } : question,
      );
      expect(questionsIn(readDocument(GIFT_WRITER.write(set)))).toEqual(held);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });

  it('writes GIFT with the formats, weights and decimals that Moodle needs', () => {
    const set = setOf([
      { type: 'choice', prompt: '\\(x<2\\)', choices: ['-1', '0', '1', '2'], answers: ['-1', '0', '1'] },
      { type: 'number', prompt: '<b>', answers: ['1/3', '3/4', '%2,5'], tags: ['kesir'] },
    ]);
    expect(Buffer.from(GIFT_WRITER.write(set)).toString().split(/\n\t?/)).toEqual([
      '::\\\\(x 2\\\\) ::[html]\\\\(x&lt;2\\\\) {',
      ...['~%33.33333%-1', '~%33.33333%0', '~%33.33333%1', '~%-100%2', '}', ''],
      '// [tag:kesir]',
      '::b ::[plain]<b> {',
      ...['#', '=0.3333:0.0001', '=0.75:0.0001', '=2.5:0.0001', '}', ''],
    ]);
  });

  it('says beforehand what will be lost', () => {
    const choice = { type: 'choice', prompt: 'Hangisi?', choices: ['Ay', 'Hepsi'], answers: ['Ay'] };
    const set = setOf([TEXT, PICTURED, { ...TEXT, seconds: 9 }, choice, { ...TEXT, type: 'number', answers: ['3/4'] }]);
    expect(
      GIFT_WRITER.lossesOf({ ...set, forgivesSlip: true }).map(({ code, questionIds }) => `${code} ${questionIds}`),
    ).toEqual(['pictures q1', 'time-limits q2', 'choice-order q3', 'number-forms q4', 'leniency ']);
    expect(JSON_WRITER.lossesOf(setOf([PICTURED], new Uint8Array(8 * 2 ** 20)))).toMatchObject([
      { code: 'too-large-to-import' },
    ]);
  });
});

describe('cut or altered bytes', () => {
  const [questions] = fc.sample(questionLists({ ...details, ...extras }), { seed: 3, numRuns: 1 });
  const typed =
    'Test\n1. Uydumuz?\nA) Ay  B) Mars\n2. Ay uydudur. (D)\n3. Kaç?\nCevap: 1\nAçıklama: Bir\nCevaplar\n1\t2\nA\tD';
  const xml =
    '<quiz><question type="numerical"><questiontext><text><![CDATA[<p>2<sup>3</sup>?</p>]]></text></questiontext><answer fraction="100"><text>8</text><tolerance>0</tolerance></answer></question></quiz>';
  const body =
    paragraph(run('1. Uydumuz?') + '<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num></m:f></m:oMath>') +
    table([paragraph(run('A) Ay', '<w:b/>')), paragraph('B) Mars')]);
  const asIs = (bytes) => bytes;

  it.each([
    ['teneffus', JSON_WRITER.write(setOf([...questions, PICTURED])), asIs],
    ['bil-bakalim', '{"category": {"name": "Ege"}, "words": [{"word": "İNCİR", "hint": "Meyve"}]}', asIs],
    ['gift', GIFT_WRITER.write(setOf([...questions, TEXT])), asIs],
    ['aiken', 'Moon?\nA. Yes\nB. No\nANSWER: A\n\nSun?\nA) Yes\nB) No\nANSWER: B', asIs],
    ['moodle-xml', xml, asIs],
    ['typed-test', typed, asIs],
    ['docx', docxOf(body), asIs],
    ['docx', body, (bytes) => docxOf(bytes.toString())],
  ])('of %s give only questions that the server accepts (%#)', (format, source, pack) => {
    const whole = Buffer.from(source);
    expect(readDocument(pack(whole)).format).toBe(format);
    const place = fc.nat(whole.length - 1);
    const changes = fc.array(
      fc.tuple(
        place,
        fc.oneof(
          fc.nat(255),
          place.map((at) => whole[at]),
        ),
      ),
      { maxLength: 4 },
    );
    const property = fc.property(changes, fc.option(place, { freq: 2, nil: undefined }), (edits, end) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of edits) bytes[at] = value;
      const { entries = [], pictures } = readDocument(pack(bytes.subarray(0, end))) ?? {};
      for (const { question, problems } of entries) {
        if (problems.some(({ severity }) => severity === 'error')) continue;
        const { picture, ...content } = question;
        expect([faultOf(content), questionContentSchema.parse(content)]).toEqual([null, content]);
        expect(!picture || pictures.has(picture.id)).toBe(true);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });
});
