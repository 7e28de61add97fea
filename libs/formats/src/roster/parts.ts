import { cellAt, isFullRow, type Row, type Sheet } from '../table/workbook';
import { classOf } from './class-names';
import { isHeader, rolesOf } from './headers';
import { looksLikeName } from './names';

const TOP_ROWS = 30;

/** Where each of several lists starts, when they stand side by side: under classes, or under one header again. */
function startsOf(rows: readonly Row[]): number[] {
  const top = rows.slice(0, TOP_ROWS);
  const header = top.find(isHeader);
  if (header) {
    const roles = rolesOf(header);
    const leading = roles.find((role) => role !== undefined);
    const starts = roles.flatMap((role, at) => (role === leading ? at : []));
    const repeatsNames = starts.every((start, at) =>
      isHeader({ ...header, cells: header.cells.slice(start, starts[at + 1]) }),
    );
    // A second `Adı Soyadı` alone may be a parent's.
    return repeatsNames && ['place', 'count', 'number'].includes(leading ?? '') ? starts : [];
  }
  const { cells = [] } = top.find(isFullRow) ?? {};
  const areClasses = cells.every((cell) => cell === '' || classOf(cell));
  return areClasses ? cells.flatMap((cell, at) => (cell === '' ? [] : at)) : [];
}

/** `Ali Işık, Ayşe Şahin, Efe Doğan` on one line is three pupils. */
function isRunOfNames([row, ...others]: readonly Row[]): boolean {
  const isWholeName = (cell: string) => looksLikeName(cell) && cell.includes(' ');
  return !!row && others.length === 0 && row.cells.every(isWholeName) && !isHeader(row);
}

/** The lists in a sheet, each to be read from top to bottom. Their cells keep their columns. */
export function partsOf({ rows }: Sheet): Row[][] {
  if (isRunOfNames(rows))
    return [rows.flatMap(({ number, cells }) => cells.map((cell) => ({ number, cells: [cell] })))];
  const starts = startsOf(rows);
  if (starts.length < 2) return [rows];
  return starts.map((start, part) => {
    const isWithin = (at: number) => (part === 0 || at >= start) && at < (starts[part + 1] ?? Infinity);
    return rows
      .map((row) => ({ ...row, cells: row.cells.map((_, at) => (isWithin(at) ? cellAt(row, at) : '')) }))
      .filter(({ cells }) => cells.some(Boolean));
  });
}
