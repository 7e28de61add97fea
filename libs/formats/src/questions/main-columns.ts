import { profileColumns, rankColumns } from '../table/column-profile';
import { cellAt, type Row } from '../table/workbook';
import { findKeyColumn, findTestColumns, keyFit } from './find-choices';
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
  const isVaried = profileColumns(keyed).some(({ column, distinct }) => column === answerColumn && distinct > 0.7);
  return offered.length > 1 && keyed.length > 2 && isVaried && share === 0 && placeShare < 0.5;
}

function testColumns(rows: Row[], roles: Roles, offered: number[]): MainColumns {
  const [prompt] = columnsWith(roles, 'prompt');
  const sides = columnsWith(roles, 'word', 'meaning', 'language');
  const open = rankColumns(rows)
    .map(({ column }) => column)
    .filter((column) => column !== prompt && !offered.includes(column))
    .filter((column) => roles[column] === undefined || isMainRole(roles[column]));
  const [named] = [...columnsWith(roles, 'answer'), ...columnsWith(roles, 'key')];
  const answerColumn =
    named ??
    findKeyColumn(rows, open, offered) ??
    (prompt === undefined ? likestColumn(rows, sides, offered) : columnsWith(roles, 'word')[0]) ??
    null;
  const promptColumn = prompt ?? [...sides, ...open].find((column) => column !== answerColumn) ?? null;

  const isChoice =
    answerColumn !== null &&
    (offered.some((column) => roles[column] === 'wrong') || lackTheAnswer(rows, answerColumn, offered));
  return {
    promptColumn,
    answerColumn,
    choiceColumns: isChoice ? [...offered, answerColumn].sort((a, b) => a - b) : offered,
  };
}

/** The columns of the prompt, the answer and the choices, by the header where it says and else by the cells. */
export function mainColumns(header: Row | undefined, rows: Row[]): MainColumns {
  const roles = rolesOf(header);
  const offered = [...headedChoices(header, roles), ...columnsWith(roles, 'wrong')];
  if (offered.length > 0 && roles.length > 2) return testColumns(rows, roles, offered);

  const named = namedColumns(roles);
  const test = findTestColumns(rows);
  const agrees =
    test?.choiceColumns.every((column) => roles[column] === undefined) &&
    (named.promptColumn ?? test.promptColumn) === test.promptColumn &&
    (named.answerColumn ?? test.answerColumn) === test.answerColumn;
  return test && agrees ? test : { ...pairColumns(rows, roles), choiceColumns: [] };
}
