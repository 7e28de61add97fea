import { isNumbering, profileColumns } from '../table/column-profile';
import { cellAt, isFullRow, type Row, type Sheet } from '../table/workbook';
import { findTestColumns, keyFit, type TestColumns } from './find-choices';
import { choiceLabel, isMainRole, rolesOf } from './headers';
import { isLabelRow } from './label-row';

const SEARCHED_ROWS = 30;
const SENTENCE_LENGTH = 15;

const wordCount = (cell: string) => cell.split(/\s+/).length;
const isCapitalised = (cell: string) => /^\p{Lu}\p{Ll}/u.test(cell);

/** Sure enough to be believed below other rows. `word; kelime` names one thing twice, and may be a question. */
function namesBothColumns(row: Row): boolean {
  const roles = rolesOf(row);
  const named = new Set(roles.filter(isMainRole));
  const offers = roles.includes('choice') || roles.includes('wrong') || (named.has('prompt') && roles.includes('key'));
  return named.size > 1 || (named.size === 1 && offers);
}

/** A header in unfamiliar words still differs from the rows below it, where `kelime; anlamlı ses` does not. */
function standsOut(first: Row, below: Row[]): boolean {
  const roles = rolesOf(first);
  const named = roles.flatMap((role, column) => (isMainRole(role) ? [column] : []));
  if (named.length > 0 && roles.filter(Boolean).length > 1) return true;
  if (below.length === 0 || first.cells.some((cell) => isNumbering(cell) || wordCount(cell) > 3)) return false;

  const profiles = profileColumns(below);
  const sentences = profiles.filter(({ meanLength }) => meanLength > SENTENCE_LENGTH).map(({ column }) => column);
  const labelsSentences =
    named.length > 0 && sentences.some((column) => named.includes(column) || wordCount(cellAt(first, column)) === 1);
  const writtenDifferently = named.some(
    (column) => isCapitalised(cellAt(first, column)) && !below.some((row) => isCapitalised(cellAt(row, column))),
  );
  const labelsNumbering =
    profiles.length > 2 && profiles.some(({ column, numeric }) => numeric === 1 && cellAt(first, column) !== '');
  return labelsSentences || writtenDifferently || labelsNumbering || isLabelRow(first, below);
}

/** In any language, the first row of a test is a header when its key is not written like the keys below it. */
function headsTest(first: Row, below: Row[], { answerColumn, choiceColumns }: TestColumns): boolean {
  if (answerColumn === null || first.cells.some((cell) => cell.endsWith('?') || isNumbering(cell))) return false;
  const { share, placeShare } = keyFit([first], answerColumn, choiceColumns);
  const isLabelled = choiceColumns.every((column) => choiceLabel(cellAt(first, column)));
  const keysArePlaces = keyFit(below, answerColumn, choiceColumns).placeShare > 0.5;
  return share + placeShare === 0 && cellAt(first, answerColumn) !== '' && (isLabelled || keysArePlaces);
}

export function findHeader(sheet: Sheet): Row | undefined {
  if (sheet.cards?.tool === 'anki') return undefined;
  const top = sheet.rows.slice(0, SEARCHED_ROWS).filter(isFullRow);
  const [first, ...below] = top;
  const named = top.find(namesBothColumns);
  if (named || !first) return named;
  const test = findTestColumns(below);
  const isHeader = test && test.answerColumn !== null ? headsTest(first, below, test) : standsOut(first, below);
  return isHeader ? first : undefined;
}
