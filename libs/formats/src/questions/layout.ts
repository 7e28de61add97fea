import { isNumbering, profileColumns, type ColumnProfile } from '../table/column-profile';
import { cellAt, filledCount, type Row, type Sheet } from '../table/workbook';
import { headerRole, type HeaderRole } from './headers';

/** Where the questions are in a sheet. Columns are indexes into a row's `cells`. */
export interface QuestionLayout {
  /** The header's `number`. It and the rows above it are not imported. */
  headerRow: number | null;
  /** The clue. */
  promptColumn: number | null;
  /** The word. */
  answerColumn: number | null;
  otherAnswerColumns: number[];
  tagColumns: number[];
}

type Roles = (HeaderRole | undefined)[];

const HEADER_SEARCH_ROWS = 30;
const MAIN_ROLES: Roles = ['prompt', 'answer', 'word', 'meaning', 'language'];

export const isFullRow = (row: Row): boolean => filledCount(row.cells) > 1;

export function headerOf(sheet: Sheet, headerRow: number | null): Row | undefined {
  return headerRow === null ? undefined : sheet.rows.find((row) => row.number === headerRow);
}

export function rowsBelow(sheet: Sheet, headerRow: number | null): Row[] {
  return sheet.rows.filter((row) => row.number > (headerRow ?? 0));
}

export function rolesOf(header: Row | undefined): Roles {
  return header?.cells.map(headerRole) ?? [];
}

/** The columns that could hold words or clues, the likeliest first. Numbers, categories and stray notes come last. */
export function rankColumns(rows: readonly Row[]): (ColumnProfile & { likely: boolean })[] {
  const full = rows.filter(isFullRow);
  const worth = ({ filled, numeric, distinct }: ColumnProfile) => filled * distinct * (1 - 0.9 * numeric);
  const counts = (column: number) =>
    full.length > 1 &&
    full.slice(1, 20).every((row, at) => parseInt(cellAt(row, column)) - 1 === parseInt(cellAt(full[at], column)));
  return profileColumns(full.length > 0 ? full : rows)
    .map((profile) => ({
      ...profile,
      worth: worth(profile) * (profile.numeric > 0.8 && counts(profile.column) ? 0.1 : 1),
    }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ worth, ...profile }) => ({ ...profile, likely: worth > 0.5 }));
}

function namesBothColumns(roles: Roles): boolean {
  const named = new Set(roles.filter((role) => MAIN_ROLES.includes(role)));
  return named.size > 1 || (named.size === 1 && roles.includes('choice'));
}

/** A header in other words still stands out from the rows below it. */
function standsOut(first: Row, below: Row[]): boolean {
  const roles = rolesOf(first);
  const profiles = profileColumns(below);
  const short = first.cells.every((cell) => !isNumbering(cell) && cell.split(/\s+/).length <= 3);
  const labelsNumbers = profiles.some(({ column, numeric }) => numeric === 1 && cellAt(first, column) !== '');
  // "kelime; anlamlı ses" is a question, but "Soru" above long texts, or beside another label, is a header.
  const labelsClues = profiles.some(
    ({ column, meanLength }) =>
      (roles[column] === 'prompt' || roles[column] === 'meaning') &&
      meanLength > 15 &&
      profiles.every((other) => other.meanLength <= meanLength),
  );
  const labels = roles.filter((role) => role !== undefined);
  const allLabels = labels.length > 1 && labels.some((role) => MAIN_ROLES.includes(role));
  const lone = labels.some((role) => MAIN_ROLES.includes(role)) && first.cells.every((cell) => !/\s/.test(cell));
  const aboveSentences = lone && profiles.some(({ meanLength }) => meanLength > 15);
  return (
    allLabels ||
    (short && (labelsClues || aboveSentences || (labelsNumbers && below.length > 1 && profiles.length > 2)))
  );
}

function findHeader(sheet: Sheet): Row | undefined {
  const top = sheet.rows.slice(0, HEADER_SEARCH_ROWS).filter(isFullRow);
  const [first, ...below] = top;
  const named = top.find((row) => namesBothColumns(rolesOf(row)));
  return named ?? (first && standsOut(first, below) ? first : undefined);
}

/** The layout under a given header row, or under none. */
export function layoutWithHeader(sheet: Sheet, headerRow: number | null): QuestionLayout {
  const roles = rolesOf(headerOf(sheet, headerRow));
  const columnsOf = (wanted: HeaderRole) => roles.flatMap((role, column) => (role === wanted ? [column] : []));
  const [prompt] = columnsOf('prompt');
  const [answer] = columnsOf('answer');
  const [word] = columnsOf('word');
  const [meaning] = columnsOf('meaning');
  let promptColumn = prompt ?? meaning ?? (answer === undefined ? undefined : word);
  let answerColumn = answer ?? word ?? (prompt === undefined ? undefined : meaning);

  // Whatever the header leaves open, the cells decide: a word is shorter than its clue.
  const free = rankColumns(rowsBelow(sheet, headerRow)).filter(
    ({ column }) =>
      column !== promptColumn && column !== answerColumn && [undefined, ...MAIN_ROLES].includes(roles[column]),
  );
  const byLength = free
    .filter(
      ({ likely }, rank) => likely || rank < Number(promptColumn === undefined) + Number(answerColumn === undefined),
    )
    .sort((a, b) => b.meanLength - a.meanLength || a.column - b.column);
  promptColumn ??= byLength.shift()?.column;
  answerColumn ??= byLength.pop()?.column;

  return {
    headerRow,
    promptColumn: promptColumn ?? null,
    answerColumn: answerColumn ?? null,
    otherAnswerColumns: columnsOf('other-answer'),
    tagColumns: columnsOf('tag'),
  };
}

export function detectLayout(sheet: Sheet): QuestionLayout {
  return layoutWithHeader(sheet, findHeader(sheet)?.number ?? null);
}

export function swapColumns(layout: QuestionLayout): QuestionLayout {
  return { ...layout, promptColumn: layout.answerColumn, answerColumn: layout.promptColumn };
}

/** Turns the header off, or on: the one that was detected, or else the first row with more than one cell. */
export function toggleHeader(sheet: Sheet, layout: QuestionLayout): QuestionLayout {
  const header = layout.headerRow === null ? (findHeader(sheet) ?? sheet.rows.find(isFullRow)) : undefined;
  return { ...layout, headerRow: header?.number ?? null };
}
