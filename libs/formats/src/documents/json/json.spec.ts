import { summaryOf } from '../../testing/documents';
import { readPastedDocument } from '../read-document';

const GOOD = { type: 'text', prompt: 'Uydumuz?', answers: ['Ay'] };
const file = (questions, more) => JSON.stringify({ format: 'teneffus-set', version: 1, questions, ...more });

it('reads Bil Bakalım’s category, with the line of each word', () => {
  const words = [
    { word: 'ZEYTİN', letter_count: 6, hint: 'Yağı [çıkarılır], "sofralık"' },
    { word: 'İNCİR', hint: null },
    { word: 5, hint: 'Beş' },
  ];
  const document = readPastedDocument(JSON.stringify({ category: { name: 'Ege', description: null }, words }, null, 2));
  expect(summaryOf(document)).toEqual([
    'Yağı [çıkarılır], "sofralık" = text ZEYTİN',
    ' = text İNCİR !missing-prompt',
    'Beş !bad-field',
  ]);
  expect([document.format, document.facts, document.entries.map(({ row }) => row)]).toEqual([
    'bil-bakalim',
    { title: 'Ege' },
    [7, 12, 16],
  ]);
});

it('reads a file that was pasted with its code fence', () => {
  expect(summaryOf(readPastedDocument(`\`\`\`json\n${file([GOOD])}\n\`\`\``))).toEqual(['Uydumuz? = text Ay']);
});

it.each([
  [null, 'broken-question'],
  [{ ...GOOD, type: 'ordering' }, 'unsupported-type'],
  [{ ...GOOD, answers: 'Ay' }, 'bad-field'],
  [{ ...GOOD, prompt: 'x'.repeat(1001) }, 'prompt-too-long'],
  [{ ...GOOD, type: 'choice', choices: ['Mars', 'Venüs'] }, 'answer-not-a-choice'],
  [{ ...GOOD, type: 'choice', choices: ['Ay', ...'abcdefgh'] }, 'too-many-choices'],
  [{ ...GOOD, seconds: 2 }, 'time-limit-changed'],
  [{ ...GOOD, explanation: 'x'.repeat(1001) }, 'explanation-shortened'],
  [{ ...GOOD, picture: { id: 'svg', alt: '' } }, 'unusable-picture'],
])('reports one bad question of ours, and keeps the next (%#)', (question, code) => {
  const { entries } = readPastedDocument(
    file([question, { ...GOOD, prompt: 'Başka' }], { pictures: { svg: 'PHN2Zy8+' } }),
  );
  expect(entries.map(({ problems }) => problems.map((problem) => problem.code))).toEqual([[code], []]);
});

it.each([
  ['newer-version', file([GOOD], { version: 2 })],
  ['broken-json', file([GOOD]).slice(0, -5)],
  ['nested-too-deeply', `{"words":${'['.repeat(100_000)}`],
  ['too-many-questions', file(Array(20_001).fill(0))],
  ['no-entries', file([])],
  ['unsupported-format', '{"format": "teneffus-levels", "version": 1, "levels": []}'],
])('refuses a file with %s', (code, text) => expect(summaryOf(readPastedDocument(text))).toEqual([`!${code}`]));
