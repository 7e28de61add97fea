import { strToU8, zipSync } from 'fflate/browser';
import { columnLetter } from '../table/workbook';

interface SheetSource {
  name?: string;
  state?: string;
  /** The content of `sheetData`. */
  xml: string;
}

interface WorkbookSource {
  /** The content of each shared string. */
  strings?: string[];
  /** Style `n` has the nth of these: a built-in format's id, or a pattern. */
  formats?: (number | string)[];
  properties?: string;
}

const relationship = (id: string, type: string, target: string) =>
  `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;

export function zipOf(files: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), { level: 1 });
}

export function rowsXml(rows: string[][]): string {
  const cell = (text: string, column: number, row: number) =>
    `<c r="${columnLetter(column)}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  return rows
    .map((cells, at) => `<row r="${at + 1}">${cells.map((text, column) => cell(text, column, at + 1)).join('')}</row>`)
    .join('');
}

/** The parts of a workbook, written without the library's own writer. */
export function partsOf(sheets: SheetSource[], { strings = [], formats = [], properties = '' }: WorkbookSource = {}) {
  const list = sheets.map(
    ({ name = 'Sayfa', state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="s${at}"/>`,
  );
  const patterns = formats.map((code, at) =>
    typeof code === 'string' ? `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>` : '',
  );
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === 'string' ? 164 + at : code}"/>`);
  const related = [
    ...sheets.map((_, at) => relationship(`s${at}`, 'worksheet', `/xl/worksheets/${at}.xml`)),
    relationship('strings', 'sharedStrings', 'sharedStrings.xml'),
    relationship('styles', 'styles', 'styles.xml'),
  ];
  return {
    '_rels/.rels': `<Relationships>${relationship('main', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${related.join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${patterns.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ xml }, at) => [`xl/worksheets/${at}.xml`, `<worksheet><sheetData>${xml}</sheetData></worksheet>`]),
    ),
  };
}

export function xlsxOf(sheets: SheetSource[], source?: WorkbookSource): Uint8Array {
  return zipOf(partsOf(sheets, source));
}
