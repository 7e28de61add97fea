import { isComplete } from '@teneffus/questions';
import fc from 'fast-check';
import {
  checkQuestions,
  MAX_FILE_BYTES,
  questionTemplate,
  readPastedText,
  writeQuestionsCsv,
  writeQuestionsXlsx,
} from '..';
import { partsOf, rowsXml, xlsxOf, zipOf } from '../testing/workbooks';

const refusal = async (bytes) => {
  const { items, problems } = await checkQuestions(Buffer.from(bytes));
  expect(items).toEqual([]);
  expect(problems).toMatchObject([{ severity: 'error' }]);
  return problems[0];
};

const oldOffice = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

/** Changes a field in each entry of a zip's directory. */
function withDirectory(zip, change) {
  const bytes = Buffer.from(zip);
  for (let at = bytes.indexOf('PK\x01\x02'); at !== -1; at = bytes.indexOf('PK\x01\x02', at + 4)) change(bytes, at);
  return bytes;
}

describe('limits', () => {
  const rows = (count) => Array.from({ length: count }, (_, at) => [`k${at}`, 'ipucu metni']);
  const csv = (count) => rows(count).join('\n');

  it.each([
    ['file-too-large', '10 MB', () => Buffer.alloc(MAX_FILE_BYTES + 1, 'a')],
    ['too-many-rows', '20,000 rows', () => csv(20_001)],
    ['too-many-rows', '20,000 rows', () => 'a;b\n'.repeat(2_000_000)],
    ['too-many-rows', '20,000 rows', () => xlsxOf([{ xml: rowsXml(rows(21_000)) }])],
    ['cell-too-long', '32,767 characters', () => Buffer.alloc(MAX_FILE_BYTES, 'a')],
    ['too-many-columns', '256 columns', () => Buffer.alloc(MAX_FILE_BYTES, 'a;')],
    ['too-many-columns', '256 columns', () => xlsxOf([{ xml: '<row><c r="XFD1"><v>1</v></c></row>' }])],
  ])('refuses with %s, naming %s', async (code, limit, file) => {
    expect(await refusal(file())).toMatchObject({ code, message: expect.stringContaining(limit) });
  });

  it('counts pasted text in bytes', () => {
    expect(readPastedText('ş'.repeat(MAX_FILE_BYTES / 2 + 1)).problems).toMatchObject([{ code: 'file-too-large' }]);
  });

  it('refuses 100 MB unzipped, whether or not the zip admits it', async () => {
    const bomb = xlsxOf([{ xml: ' '.repeat(101 * 1024 * 1024) }]);
    const lying = withDirectory(bomb, (bytes, at) => bytes.writeUInt32LE(100, at + 24));
    for (const zip of [bomb, lying]) {
      expect(await refusal(zip)).toMatchObject({ code: 'unzipped-too-large', params: { limit: 100 } });
    }
  }, 60_000);

  it('refuses one long string shown in many cells', async () => {
    const xml = `<row>${'<c t="s"><v>0</v></c>'.repeat(100)}</row>`.repeat(40);
    const file = xlsxOf([{ xml }], { strings: [`<t>${'a'.repeat(30_000)}</t>`] });
    expect((await refusal(file)).code).toBe('unzipped-too-large');
  });
});

describe('files that cannot be read', () => {
  const parts = partsOf([{ xml: rowsXml([['kar', '&x;']]) }]);
  const sheet = 'xl/worksheets/0.xml';
  const good = writeQuestionsXlsx(questionTemplate('tr'), 'tr');

  it.each([
    ['empty-file', ''],
    ['empty-file', '\uFEFF \r\n\r\n'],
    ['empty-file', ';;\r\n;;\r\n'],
    ['empty-file', xlsxOf([{ xml: '' }])],
    ['damaged-file', good.subarray(0, good.length - 30)],
    ['damaged-file', withDirectory(good, (bytes, at) => bytes.writeUInt32LE(1, at + 16))],
    ['damaged-file', zipOf({ ...parts, [sheet]: `<!DOCTYPE w [<!ENTITY x "expanded">]>${parts[sheet]}` })],
    ['password-protected', oldOffice('EncryptedPackage')],
    ['password-protected', withDirectory(good, (bytes, at) => bytes.writeUInt16LE(1, at + 8))],
  ])('says %s (%#)', async (code, bytes) => expect((await refusal(bytes)).code).toBe(code));

  it.each([
    ['xls', Buffer.from('090406000000', 'hex')],
    ['document', oldOffice('WordDocument')],
    ['document', zipOf({ 'word/document.xml': '<w/>' })],
    ['document', '{\\rtf1 kar: yağar}'],
    ['ods', zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': '<o/>' })],
    ['archive', zipOf({ 'kelimeler.csv': 'a;b' })],
    ['pdf', '%PDF-1.7\n'],
    ['picture', Buffer.from('89504e470d0a1a0a', 'hex')],
    ['picture', Buffer.from('ffd8ffe0', 'hex')],
    ['markup', '<html><table><tr><td>a,b'],
    ['json', '[{"word": "a", "clue": "b"}]'],
    ['unknown', Buffer.from(Array.from({ length: 500 }, (_, at) => (at * 37) % 256))],
  ])('names a file of kind %s', async (format, bytes) => {
    expect(await refusal(bytes)).toMatchObject({ code: 'unsupported-format', params: { format } });
  });
});

describe('cut or altered bytes', () => {
  const questions = questionTemplate('tr');
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  const altered = (original) =>
    fc.tuple(edits, fc.option(fc.nat(original.length), { freq: 2 })).map(([changes, end]) => {
      const bytes = original.slice();
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return bytes.subarray(0, end ?? bytes.length);
    });
  const holds = (files, check) =>
    fc.assert(
      fc.asyncProperty(files, async (bytes) => check(await checkQuestions(bytes))),
      { seed: 7, numRuns: 300 },
    );
  const explained = ({ items, problems }) =>
    items.every(isComplete) && (items.length > 0 || problems.some(({ severity }) => severity === 'error'));

  it('of a CSV give questions or an error', () => holds(altered(writeQuestionsCsv(questions, 'tr')), explained));

  it.each([
    [
      'an Anki export',
      '#separator:tab\n#html:true\n#tags column:3\n"<b>a</b><img src=""b"">"\tc[sound:d]\te\n{{c1::f}} g\t\t',
    ],
    ['a Quizlet list', 'kar@@Kışın yağar###yel@@Eser\nve sallar###su@@İçilir###'],
    ['a test without a header', 'Meyve?|taş|elma|su|B\nSıvı?|süt|kum|cam|1,2\nKaç?|1|2|3|3'],
  ])('of %s give questions or an error', (_, text) => holds(altered(new Uint8Array(Buffer.from(text))), explained));

  it('of a workbook give the same questions or none', () =>
    holds(altered(writeQuestionsXlsx(questions, 'tr')), (report) => {
      expect(explained(report)).toBe(true);
      if (report.items.length > 0) expect(report.items).toMatchObject(questions);
    }));

  it("of a sheet's XML give questions or an error", () => {
    const xml = Buffer.from(
      `${rowsXml([['Soru', 'Cevap']])}<row r="2"><c t="s"><v>0</v></c><c s="0"><v>12</v></c></row>`,
    );
    const source = { strings: ['<t>Kaç?</t>'], formats: [14] };
    const files = altered(new Uint8Array(xml)).map((bytes) => xlsxOf([{ xml: Buffer.from(bytes).toString() }], source));
    return holds(files, explained);
  });
});
