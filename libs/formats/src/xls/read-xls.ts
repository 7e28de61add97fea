// The .xls readers on npm give a cell's value without its number format, so `25%` would become `0.25`.
import type { Language } from '@teneffus/questions';
import { Refusal } from '../problems/problem';
import { NumberFormats } from '../table/number-formats';
import { RowBudget } from '../table/row-budget';
import { refuseForeignCompoundFile, unsupported } from '../table/signature';
import type { Sheet } from '../table/workbook';
import { openCompoundFile } from './compound-file';
import { readCells } from './read-cells';
import { RECORD, Records } from './records';

const EXCEL_97 = 0x600;
const WORKSHEET = 0;

function readStrings(records: Records): string[] {
  const strings: string[] = [];
  records.skip(4);
  // Some report writers overstate the count.
  for (let left = records.u32(); left > 0 && records.hasMore; left--) strings.push(records.text(records.u16()).trim());
  return strings;
}

/** What comes before the first sheet. */
function readGlobals(records: Records, language: Language) {
  if (records.next() !== RECORD.BOF) throw new Refusal('damaged-file');
  if (records.u16() < EXCEL_97) throw unsupported('xls');
  const formats = new NumberFormats(language);
  const sheets: { start: number; name: string; hidden: boolean }[] = [];
  let strings: string[] = [];

  for (let type = records.next(); type !== RECORD.EOF; type = records.next()) {
    if (type === RECORD.FilePass) throw new Refusal('password-protected');
    else if (type === RECORD.Date1904) formats.from1904 = records.u16() === 1;
    else if (type === RECORD.Format) formats.addPattern(records.u16(), records.text(records.u16()));
    else if (type === RECORD.XF) formats.addStyle(records.bytes(4).getUint16(2, true));
    else if (type === RECORD.SST) strings = readStrings(records);
    else if (type === RECORD.BoundSheet8) {
      const [start, state, kind] = [records.u32(), records.u8(), records.u8()];
      if (kind === WORKSHEET) sheets.push({ start, hidden: (state & 3) !== 0, name: records.text(records.u8()) });
    }
  }
  return { sheets, context: { strings, formats, budget: new RowBudget() } };
}

/** A workbook of Excel 97 to 2003, as [MS-XLS] describes it. */
export function readXls(bytes: Uint8Array, language: Language): Sheet[] {
  refuseForeignCompoundFile(bytes);
  const file = openCompoundFile(bytes);
  if (!file.has('Workbook') && !file.has('Book')) throw unsupported('unknown');
  const records = new Records(file.read(file.has('Workbook') ? 'Workbook' : 'Book'));
  const { sheets, context } = readGlobals(records, language);

  const starts = sheets.map(({ start }) => start).sort((a, b) => a - b);
  const rows = new Map(
    starts.map((start) => {
      records.seek(start);
      return [start, readCells(records, context)];
    }),
  );
  return sheets.map(({ start, ...sheet }) => ({ ...sheet, rows: rows.get(start) ?? [] }));
}
