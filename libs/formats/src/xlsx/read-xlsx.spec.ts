import { checkQuestions, chooseSheet, readWorkbook } from '..';
import { rowsXml, xlsxOf } from '../testing/workbooks';

const HEADER = rowsXml([['Soru', 'Cevap']]);
const withAnswer = (cell, source) =>
  xlsxOf([{ xml: `${HEADER}<row r="7"><c t="inlineStr"><is><t>Nedir?</t></is></c>${cell}</row>` }], source);
const shown = (cell, source, language) => readWorkbook(withAnswer(cell, source), language).sheets[0].rows[1].cells[1];

describe('a cell reads as Excel shows it', () => {
  it.each([
    [0, '1923', '1923', '1923'],
    [0, '0.30000000000000004', '0.3', '0,3'],
    [0, '905321234567', '905321234567', '905321234567'],
    [9, '0.25', '25%', '%25'],
    [4, '1234.5', '1,234.50', '1.234,50'],
    [12, '0.75', '3/4', '3/4'],
    [14, '8703', '29/10/1923', '29.10.1923'],
    ['000', '7', '007', '007'],
    ['0 &quot;km&quot;', '42', '42 km', '42 km'],
    ['[[[', '42', '42', '42'],
    [163, '42', '42', '42'],
  ])('format %s of %s', (format, value, english, turkish) => {
    const inLanguage = (language) => shown(`<c s="0"><v>${value}</v></c>`, { formats: [format] }, language);
    expect([inLanguage('en'), inLanguage('tr')]).toEqual([english, turkish]);
  });

  it('counts dates from 1904 when the workbook does', () => {
    expect(shown('<c s="0"><v>1</v></c>', { formats: [14], properties: 'date1904="1"' })).toBe('02/01/1904');
  });

  it('joins rich text, without phonetic guides', () => {
    const strings = ['<r><t>gök</t></r>\n<r><rPr><b/></rPr><t>yüzü_x000A_&amp;</t></r><rPh><t>x</t></rPh>'];
    expect(shown('<c t="s"><v>0</v></c>', { strings })).toBe('gökyüzü\n&');
  });

  it("takes a formula's stored result, and a truth value", () => {
    expect(shown('<c t="str"><f>UPPER(C1)</f><v>ARI</v></c>')).toBe('ARI');
    expect(shown('<x:c t="b"><x:v>1</x:v></x:c>', {}, 'tr')).toBe('DOĞRU');
  });

  it.each([
    ['<c s="0"><v>46298</v></c>', 'became-date', 'error', 0],
    ['<c s="1"><v>8703</v></c>', 'date-cell', 'warning', 1],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', 'error-cell', 'warning', 1],
    ['<c><f>A1</f><v/></c>', 'formula-without-value', 'error', 0],
  ])('reports %s as %s', async (cell, code, severity, count) => {
    const { items, problems } = await checkQuestions(withAnswer(cell, { formats: [16, 14] }));
    expect(problems).toMatchObject([{ row: 7, column: 'Cevap', code, severity }]);
    expect(items).toHaveLength(count);
  });
});

describe('sheets', () => {
  const list = (...words) => rowsXml([['Kelime', 'İpucu'], ...words.map((word) => [word, 'Bir meyve'])]);
  const notes = rowsXml([1, 2, 3, 4].map((step) => [`Adım ${step}`, 'Şunu yapın']));

  it('chooses the visible list over notes and a longer hidden one', () => {
    const sheets = [{ xml: '' }, { xml: notes }, { xml: list('dut', 'nar'), state: 'hidden' }, { xml: list('muz') }];
    const workbook = readWorkbook(xlsxOf(sheets));
    expect(chooseSheet(workbook).index).toBe(3);
    expect(workbook.sheets.map(({ hidden }) => hidden)).toEqual([false, false, true, false]);
    expect(JSON.parse(JSON.stringify(workbook))).toStrictEqual(workbook);
  });

  it('names the other sheets that hold lists', async () => {
    const report = await checkQuestions(xlsxOf([{ xml: list('dut', 'nar') }, { name: '6-B', xml: list('muz') }]));
    expect(report.problems).toMatchObject([{ code: 'other-sheets', params: { text: '6-B' } }]);
  });

  it('splits lines that ended up in one column', async () => {
    const { items } = await checkQuestions(xlsxOf([{ xml: rowsXml([['Word,Clue'], ['fig,"Soft, sweet fruit"']]) }]));
    expect(items).toEqual([{ type: 'text', prompt: 'Soft, sweet fruit', answers: ['fig'], choices: [] }]);
  });

  it('reads a far row, and ignores far cells that hold nothing', () => {
    const xml = `${HEADER}<row r="1048576"><c r="B1048576"><v>1</v></c><c r="XFD1048576" s="1"/></row>`;
    expect(readWorkbook(xlsxOf([{ xml }])).sheets[0].rows[1]).toEqual({ number: 1048576, cells: ['', '1'] });
  });
});
