import fc from 'fast-check';
import { readXls } from 'xls-reader';
import { readWorkbook } from '..';
import { f64, label, record, text, u16, u32, wide, xlsOf } from '../testing/old-workbooks';
import { extractFrom, faults, outline } from '../testing/tables';
import { RECORD } from './records';

const styles = (...formats) => formats.map((format) => record(RECORD.XF, u16(0, format)));
const number = (row, column, style, value) => record(RECORD.Number, u16(row, column, style), f64(value));
const shared = (row, column, index) => record(RECORD.LabelSst, u16(row, column, 0), u32(index));
const formula = (column, result) => record(RECORD.Formula, u16(0, column, 0), result, u16(0, 0, 0, 0));
const cellsOf = (bytes, language) => readWorkbook(bytes, language).sheets[0].rows.map(({ cells }) => cells);

const EVERY_CELL = xlsOf(
  [
    {
      records: [
        label(1, 0, 'Şık'),
        shared(0, 0, 0),
        shared(0, 1, 1),
        record(RECORD.MulRk, u16(0, 2, 0), u32((-7 << 2) | 2), u16(0), u32((314 << 2) | 3), u16(3)),
        record(RECORD.RK, u16(0, 4, 0), u32(0x3ff80000)),
        formula(5, f64(2)),
        formula(6, [0, 0, 0, 0, 0, 0, 255, 255]),
        record(RECORD.String, text('sonuç')),
        record(RECORD.BoolErr, u16(0, 7, 0), [7, 1]),
      ],
    },
  ],
  [
    // The first text has a bold run, and changes from one byte a letter to two where its record ends.
    record(RECORD.SST, u32(2, 2), u16(5), [8], u16(1), [...Buffer.from('ka')]),
    record(RECORD.Continue, [1], wide('ğıt'), u16(0, 0), text('iğne')),
  ],
);

it('reads every kind of cell as another reader does', () => {
  const theirs = readXls(EVERY_CELL).sheets[0].rows.map((cells) => cells.filter((cell) => cell !== null).map(String));
  expect(cellsOf(EVERY_CELL)).toEqual(theirs);
  expect(theirs).toEqual([['kağıt', 'iğne', '-7', '3.14', '1.5', '2', 'sonuç', '#DIV/0!'], ['Şık']]);
});

it('shows numbers as Excel does, and flags a fraction that became a date', () => {
  const lines = ['Soru', 'Çeyrek, yüzde kaçtır?', 'Ajanın kodu', '1/10 + 2/10 kaçtır?'];
  const records = [...lines.map((line, row) => label(row, 0, line)), label(0, 1, 'Cevap')];
  const file = xlsOf(
    [{ records: [...records, number(1, 1, 1, 0.25), number(2, 1, 2, 7), number(3, 1, 3, 46298)] }],
    [record(RECORD.Format, u16(164), text('000')), ...styles(0, 9, 164, 16)],
  );
  const result = extractFrom(readWorkbook(file, 'tr'));
  expect(outline(result)).toEqual(['Çeyrek, yüzde kaçtır? → number %25', 'Ajanın kodu → 007']);
  expect(faults(result)).toEqual(['4 error became-date']);
});

it('reads long and hidden sheets, and passes over a chart', () => {
  const chart = [record(RECORD.BOF, u16(0x600, 0x20)), number(0, 0, 0, 9), record(RECORD.EOF)];
  const rows = Array.from({ length: 300 }, (_, row) => label(row, 0, `satır${row}`));
  const { format, sheets } = readWorkbook(
    xlsOf([
      { name: 'Gizli', hidden: true, records: [label(0, 0, 'a'), ...chart, label(1, 0, 'b')] },
      { name: 'Liste', records: rows },
    ]),
  );
  expect(format).toBe('xls');
  expect(sheets[0]).toMatchObject({ name: 'Gizli', hidden: true, rows: [{ cells: ['a'] }, { cells: ['b'] }] });
  expect(sheets[1].rows.at(-1)).toEqual({ number: 300, cells: ['satır299'] });
});

it.each([
  ['password-protected', xlsOf([{ records: [] }], [record(RECORD.FilePass, u16(1))])],
  ['too-many-columns', xlsOf([{ records: [label(0, 60_000, 'a')] }])],
  ['damaged-file', EVERY_CELL.subarray(0, 2100)],
  // The directory's sector is its own successor.
  ['damaged-file', Uint8Array.from(EVERY_CELL).fill(0, 516, 520).fill(1, 516, 517)],
])('refuses with %s (%#)', (code, bytes) => expect(readWorkbook(bytes).problems).toMatchObject([{ code }]));

it('gives sheets or one problem for cut or altered bytes', () => {
  const edits = fc.array(fc.tuple(fc.nat(EVERY_CELL.length - 1), fc.nat(255)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(edits, fc.option(fc.nat(EVERY_CELL.length), { freq: 2 }), (changes, end) => {
      const bytes = EVERY_CELL.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      const { sheets, problems } = readWorkbook(bytes.subarray(0, end ?? undefined));
      expect(problems).toHaveLength(sheets.length > 0 ? 0 : 1);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
