import { MAX_ROWS, MAX_ROWS_READ } from '../limits';
import { Refusal } from '../problems/problem';
import type { ShownCell } from '../table/number-formats';
import { putCell, type SheetContext } from '../table/sheet-cells';
import type { Row } from '../table/workbook';
import { RECORD, type Records } from './records';

const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};
/** A formula's result that is no number begins with one of these, and ends with two full bytes. */
const RESULT = { boolean: 1, error: 2 };

const double = new DataView(new ArrayBuffer(8));

const errorCell = (code: number): ShownCell => ({ text: ERRORS[code] ?? '#N/A', mark: 'error' });

/** Thirty bits of a whole number or of a double, and whether to divide them by a hundred. */
function unpack(packed: number): number {
  double.setUint32(0, packed & ~3);
  return (packed & 2 ? packed >> 2 : double.getFloat64(0)) / (packed & 1 ? 100 : 1);
}

/** Reads the sheet at which `records` stands. Its cells may come in any order. */
export function readCells(records: Records, { strings, formats, budget }: SheetContext): Row[] {
  const rows = new Map<number, Row>();
  let number = 0;
  let column = 0;

  const put = (cell: ShownCell, stored?: number) => {
    if (cell.text === '') return;
    const row = rows.get(number) ?? { number, cells: [] };
    if (rows.set(number, row).size > MAX_ROWS_READ) throw new Refusal('too-many-rows', { limit: MAX_ROWS });
    putCell(row, column, cell, stored);
  };
  const putNumber = (style: number, value: number) => put(formats.show(value, style), value);
  const putText = () => put({ text: records.text(records.u16()).trim() });
  const atCell = (read: (style: number) => void) => () => {
    [number, column] = [records.u16() + 1, records.u16()];
    read(records.u16());
  };

  const readers: Partial<Record<number, () => void>> = {
    [RECORD.Label]: atCell(putText),
    [RECORD.RString]: atCell(putText),
    [RECORD.LabelSst]: atCell(() => {
      const text = strings[records.u32()];
      if (text === undefined) throw new Refusal('damaged-file');
      put({ text });
    }),
    [RECORD.Number]: atCell((style) => putNumber(style, records.bytes(8).getFloat64(0, true))),
    [RECORD.RK]: atCell((style) => putNumber(style, unpack(records.u32()))),
    [RECORD.MulRk]: atCell((style) => {
      putNumber(style, unpack(records.u32()));
      for (column++; records.left > 2; column++) putNumber(records.u16(), unpack(records.u32()));
    }),
    [RECORD.BoolErr]: atCell(() => {
      const value = records.u8();
      put(records.u8() ? errorCell(value) : formats.show(value !== 0, 0));
    }),
    [RECORD.Formula]: atCell((style) => {
      const result = records.bytes(8);
      if (result.getUint16(6) !== 0xffff) putNumber(style, result.getFloat64(0, true));
      else if (result.getUint8(0) === RESULT.boolean) put(formats.show(result.getUint8(2) !== 0, 0));
      else if (result.getUint8(0) === RESULT.error) put(errorCell(result.getUint8(2)));
    }),
    // The text that the formula before it gave.
    [RECORD.String]: putText,
  };

  if (records.next() !== RECORD.BOF) throw new Refusal('damaged-file');
  // A chart on the sheet has its own beginning, cells and end.
  for (let depth = 1; depth > 0;) {
    const type = records.next();
    if (type === RECORD.BOF) depth++;
    else if (type === RECORD.EOF) depth--;
    else if (depth === 1) readers[type]?.();
  }
  return [...rows.values()].sort((a, b) => a.number - b.number).flatMap((row) => budget.admit(row) ?? []);
}
