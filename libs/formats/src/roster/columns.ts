import { isIdentityNumber } from '@teneffus/contracts/pupil-fields';
import { shareOf } from '../table/column-profile';
import { cellAt, type Row } from '../table/workbook';
import { classOf, isGrade, isSection } from './class-names';
import type { Role } from './headers';
import { bareName, isCategory, looksLikeName } from './names';

export const ROSTER_FIELDS = ['class', 'number', 'firstName', 'lastName'] as const;
export type RosterField = (typeof ROSTER_FIELDS)[number];

/** With no `lastName`, the column of the `firstName` holds the whole name. */
export interface RosterColumns extends Record<RosterField | 'section', number | null> {
  isSurnameFirst?: boolean;
}

const SAMPLE_ROWS = 200;
const MOST = 0.6;
/** Fewer rows than this may well be the school numbers 1, 2 and 3. */
const SURE_COUNT = 4;
/** Left in a numbering by deleted lines. */
const MAX_GAP = 3;

const found = (column: number | undefined) => (column === undefined || column < 0 ? null : column);
const filledIn = (rows: readonly Row[], column: number) => rows.map((row) => cellAt(row, column)).filter(Boolean);

function mostly(cells: readonly string[], holds: (cell: string) => unknown): boolean {
  return cells.length > 0 && cells.filter(holds).length >= MOST * cells.length;
}

/** A list's own numbering starts at 1, and may start again with each class. Written as `7.`, it may start anywhere. */
function countsRows(cells: readonly string[]): boolean {
  const places = cells.map((cell) => (/^[1-9]\d*\s?[.)-]?$/.test(cell) ? parseInt(cell, 10) : NaN));
  const isMarked = cells.length > 0 && cells.every((cell) => /^\d\d?\s?[.)]$/.test(cell));
  const follows = (place: number, before = isMarked ? place - 1 : 0) =>
    place === 1 || (place > before && place - before <= (isMarked ? MAX_GAP : 1));
  const inStep = places.filter((place, at) => follows(place, places[at - 1])).length;
  return (isMarked || places[0] === 1) && inStep >= 0.75 * places.length;
}

export function namedColumns(roles: readonly (Role | undefined)[]): RosterColumns {
  const first = (...wanted: Role[]) => found(wanted.map((role) => roles.indexOf(role)).find((at) => at >= 0));
  const whole = first('wholeName', 'surnameFirst');
  const isParted = whole === null || (first('firstName', 'name') !== null && roles.includes('lastName'));
  return {
    class: first('class', 'grade', 'section'),
    section: first('class', 'grade') === null ? null : first('section'),
    number: first('number', 'count'),
    firstName: isParted ? first('firstName', 'name', 'pupil') : whole,
    lastName: isParted ? first('lastName') : null,
    isSurnameFirst: whole !== null && roles[whole] === 'surnameFirst',
  };
}

/** What a header names, checked against the rows under it. */
export function headedColumns(header: Row, roles: readonly (Role | undefined)[], all: readonly Row[]): RosterColumns {
  const rows = all.slice(0, SAMPLE_ROWS);
  const numbers = roles.flatMap((role, at) => (role === 'count' ? at : []));
  const isNumbering = (column: number) =>
    countsRows(filledIn(rows, column)) && (rows.length >= SURE_COUNT || numbers.length > 1);
  const columns = namedColumns(
    roles.map((role, at) => {
      const holdsNoSchoolNumber = mostly(filledIn(rows, at), isIdentityNumber) || (role === 'count' && isNumbering(at));
      return (role === 'count' || role === 'number') && holdsNoSchoolNumber ? undefined : role;
    }),
  );
  // A report's merged cells can put a value beside its header.
  const settled = (column: number | null) => {
    if (column === null || filledIn(rows, column).length > 0) return column;
    const isStray = (at: number) => cellAt(header, at) === '' && shareOf(rows, (row) => !!cellAt(row, at)) >= MOST;
    return [column + 1, column - 1].find(isStray) ?? column;
  };
  const { number, firstName, lastName, section } = columns;
  const grade = roles.indexOf('grade');
  const holdsSections = columns.class !== null && grade >= 0 && mostly(filledIn(rows, columns.class), isSection);
  return {
    ...columns,
    ...(holdsSections && section === null && { class: grade, section: columns.class }),
    ...{ number: settled(number), firstName: settled(firstName), lastName: settled(lastName) },
  };
}

/** With no header, each column is known by what it holds. Names after the pupil's own are her parents'. */
export function guessedColumns(all: readonly Row[]): RosterColumns {
  const rows = all.slice(0, SAMPLE_ROWS);
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) => ({ at, cells: filledIn(rows, at) })).filter(
    ({ cells }) => cells.length > 0,
  );
  const varies = (cells: string[]) => new Set(cells).size >= MOST * cells.length;

  const whole = columns.find(({ cells }) => mostly(cells, classOf));
  const grade = columns.find(({ at, cells }) => {
    const next = filledIn(rows, at + 1);
    return mostly(cells, isGrade) && !countsRows(cells) && mostly(next, isSection) && !next.every(isCategory);
  });
  const rest = columns.filter(({ at }) => at !== (whole ?? grade)?.at);

  const numeric = rest.filter(({ cells }) => mostly(cells, (cell) => /^\d{1,8}([.)-]|[.,]0+)?$/.test(cell)));
  const numbers = numeric.filter(({ cells }) => (varies(cells) || cells.length < SURE_COUNT) && !countsRows(cells));
  const texts = rest.filter(({ cells }) => mostly(cells, (cell) => looksLikeName(cell) && !isCategory(cell)));
  const first = texts.find(({ cells }) => varies(cells) && !mostly(cells, isSection)) ?? texts[0];
  const next = first && columns.find(({ at }) => at > first.at);
  const inWords = (cells: string[]) => cells.filter((cell) => bareName(cell).includes(' ')).length / cells.length;
  const isWhole = first && inWords(first.cells) >= 0.8 && (rows.length > 1 || inWords(next?.cells ?? []) > 0);
  const isSurname = next && !isWhole && texts.includes(next) && !next.cells.every(isSection);
  const before = numbers.filter(({ at }) => at < (first?.at ?? 0));

  return {
    class: found((whole ?? grade)?.at),
    section: !whole && grade ? grade.at + 1 : null,
    number: found((before.at(-1) ?? numbers[0])?.at),
    firstName: found(first?.at),
    lastName: isSurname ? next.at : null,
  };
}
