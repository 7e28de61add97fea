import { profileColumns, rankColumns } from '../table/column-profile';
import { cellAt, type Row } from '../table/workbook';
import { findKeyColumn, findTestColumns, keyFit, markedKeyColumn } from './find-choices';
import { choiceLabel, columnsWith, isMainRole, rolesOf, type Roles } from './headers';
import type { QuestionLayout } from './layout';
import { namedColumns, pairColumns } from './pair-columns';

type MainColumns = Pick<QuestionLayout, 'promptColumn' | 'answerColumn' | 'choiceColumns'>;

/** Columns headed A to D or "Option 1" and so on, in the order of their labels, or else bare numbers from 1. */
function headedChoices(header: Row | undefined, roles: Roles): number[] {
  const labelOf = (column: number) => choiceLabel(cellAt(header, column)) ?? '';
  const named = columnsWith(roles, 'choice');
  // Alone, "A" is more likely to be the answer, beside a "Q".
  if (named.length === 1) return named.filter((column) => labelOf(column) === '');
  if (!named.every(labelOf)) return named;
  if (named.length > 1) return named.sort((a, b) => labelOf(a).localeCompare(labelOf(b)));
  const numbered = roles.flatMap((_, column) => (/^\d$/.test(cellAt(header, column)) ? [column] : []));
  return numbered.length > 1 && numbered.every((column, at) => Number(labelOf(column)) === at + 1) ? numbered : [];
}

/** A header such as "Options" may be merged over the columns after it, which then have none. */
function withMerged(header: Row | undefined, rows: Row[], offered: number[]): number[] {
  const [first, second] = offered;
  if (first === undefined || second !== undefined || choiceLabel(cellAt(header, first))) return offered;
  const after = profileColumns(rows).filter(({ column }) => column > first);
  const end = after.findIndex(({ column }, at) => column !== first + at + 1 || cellAt(header, column) !== '');
  const merged = end < 0 ? after : after.slice(0, end);
  return (merged[0]?.filled ?? 0) >= 0.5 ? [first, ...merged.map(({ column }) => column)] : offered;
}

/** Of a word and its meaning, the answer is the one that is about as long as the other choices. */
function likestColumn(rows: Row[], columns: number[], [offered]: number[]): number | undefined {
  const lengths = new Map(profileColumns(rows).map(({ column, meanLength }) => [column, meanLength]));
  const distance = (column: number) => Math.abs((lengths.get(column) ?? 0) - (lengths.get(offered ?? -1) ?? 0));
  return columns.length > 1 ? [...columns].sort((a, b) => distance(a) - distance(b))[0] : undefined;
}

/** Where varied answers are written out and are never among the choices, those are only the wrong ones. */
function lackTheAnswer(rows: Row[], answerColumn: number, offered: number[]): boolean {
  const keyed = rows.filter((row) => cellAt(row, answerColumn) && offered.some((column) => cellAt(row, column)));
  const { share, placeShare } = keyFit(keyed, answerColumn, offered);
  const isVaried = profileColumns(keyed).some(
    ({ column, distinct, meanLength, numeric }) =>
      column === answerColumn && distinct > 0.7 && (meanLength > 1 || numeric > 0),
  );
  return offered.length > 1 && keyed.length > 2 && isVaried && share === 0 && placeShare < 0.5;
}

function testColumns(header: Row | undefined, rows: Row[], roles: Roles, offered: number[]): MainColumns {
  const [prompt] = columnsWith(roles, 'prompt');
  const sides = columnsWith(roles, 'word', 'meaning', 'language');
  const open = rankColumns(rows)
    .map(({ column }) => column)
    .filter((column) => column !== prompt && !offered.includes(column))
    .filter((column) => roles[column] === undefined || isMainRole(roles[column]));
  const [named] = [...columnsWith(roles, 'answer'), ...columnsWith(roles, 'key')];
  const answerColumn =
    named ??
    offered.find((column) => /\((correct|do[gğ]ru)\b/i.test(cellAt(header, column))) ??
    markedKeyColumn(rows, offered, roles.length) ??
    findKeyColumn(rows, open, offered) ??
    (prompt === undefined ? likestColumn(rows, sides, offered) : columnsWith(roles, 'word')[0]) ??
    null;
  const promptColumn = prompt ?? [...sides, ...open].find((column) => column !== answerColumn) ?? null;

  // In "Correct answer, Option 2, Option 3", the answer is the first option.
  const [first = 0] = offered;
  const isFirst = answerColumn === first - 1 && /^[2b]$/.test(choiceLabel(cellAt(header, first)) ?? '');
  const isChoice =
    answerColumn !== null &&
    !offered.includes(answerColumn) &&
    (isFirst || offered.some((column) => roles[column] === 'wrong') || lackTheAnswer(rows, answerColumn, offered));
  return {
    promptColumn,
    answerColumn,
    choiceColumns: isChoice ? [...offered, answerColumn].sort((a, b) => a - b) : offered,
  };
}

/** "Question" may head the questions' numbers, with their texts in the next column. */
function rolesOver(header: Row | undefined, rows: Row[]): Roles {
  const roles = rolesOf(header);
  const first = roles.indexOf('prompt');
  const isNumbered =
    roles.length > 2 &&
    (roles[first + 1] ?? 'prompt') === 'prompt' &&
    profileColumns(rows).some(({ column, numeric }) => column === first && numeric === 1);
  return roles.map((role, column) => (isNumbered && column === first ? 'detail' : role));
}

/** The columns of the prompt, the answer and the choices, by the header where it says and else by the cells. */
export function mainColumns(header: Row | undefined, rows: Row[]): MainColumns {
  const roles = rolesOver(header, rows);
  const offered = withMerged(header, rows, [...headedChoices(header, roles), ...columnsWith(roles, 'wrong')]);
  if (offered.length > 0 && roles.length > 2) return testColumns(header, rows, roles, offered);

  const named = namedColumns(roles);
  const test = findTestColumns(rows);
  const agrees =
    test?.choiceColumns.every((column) => roles[column] === undefined) &&
    (named.promptColumn ?? test.promptColumn) === test.promptColumn &&
    (named.answerColumn ?? test.answerColumn) === test.answerColumn;
  return test && agrees ? test : { ...pairColumns(header, rows, roles), choiceColumns: [] };
}
