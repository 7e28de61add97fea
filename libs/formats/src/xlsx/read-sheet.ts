import { Refusal } from '../problems/problem';
import type { ShownCell } from '../table/number-formats';
import { putCell, type SheetContext } from '../table/sheet-cells';
import type { Row } from '../table/workbook';
import { CellText, visitXml, type Attributes } from './xml';

/** The column index of a reference such as `AB12`. */
function columnOf(reference: string): number {
  let column = 0;
  for (const letter of /^[A-Z]*/.exec(reference.toUpperCase())?.[0] ?? '')
    column = column * 26 + letter.charCodeAt(0) - 64;
  if (column === 0) throw new Refusal('damaged-file');
  return column - 1;
}

function show({ t: type = 'n', s: style }: Attributes, value: string, context: SheetContext): ShownCell {
  if (value === '') return { text: '' };
  switch (type) {
    case 's': {
      const text = context.strings[Number(value)];
      if (text === undefined) throw new Refusal('damaged-file');
      return { text };
    }
    case 'e':
      return { text: value, mark: 'error' };
    case 'd':
      return { text: value.replace(/T00:00:00.*/, ''), mark: 'date' };
    case 'b':
      return context.formats.show(value === '1' || value === 'true', 0);
    case 'n':
      return Number.isFinite(Number(value)) ? context.formats.show(Number(value), Number(style ?? 0)) : { text: value };
    default:
      return { text: value };
  }
}

export function readSheetRows(chunks: readonly Uint8Array[], context: SheetContext): Row[] {
  const rows: Row[] = [];
  const text = new CellText();
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let hasFormula = false;

  const closeCell = () => {
    const value = text.take();
    const uncalculated = hasFormula && value === '' && cell['t'] !== 'str';
    const shown: ShownCell = uncalculated ? { text: '', mark: 'formula' } : show(cell, value, context);
    const isNumber = (cell['t'] ?? 'n') === 'n' && Number.isFinite(Number(value));
    putCell(row, column, shown, isNumber ? Number(value) : undefined);
  };

  visitXml(chunks, {
    open(name, attributes) {
      text.open(name);
      const reference = attributes['r'];
      if (name === 'row') {
        row = { number: Math.max(row.number + 1, Number.parseInt(reference ?? '', 10) || 0), cells: [] };
        column = -1;
      } else if (name === 'c') {
        cell = attributes;
        column = reference ? columnOf(reference) : column + 1;
        hasFormula = false;
      } else if (name === 'f') hasFormula = true;
    },
    text: (part) => text.add(part),
    close(name) {
      text.close(name);
      if (name === 'c') closeCell();
      const kept = name === 'row' && context.budget.admit(row);
      if (kept) rows.push(kept);
    },
  });
  return rows;
}
