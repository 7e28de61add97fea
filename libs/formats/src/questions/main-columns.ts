import { rankColumns } from '../table/column-profile';
import { cellAt, type Row } from '../table/workbook';
import { findKeyColumn, findTestColumns, keyFit } from './find-choices';
import { choiceLabel, isMainRole, rolesOf, type HeaderRole } from './headers';
import type { QuestionLayout } from './layout';
import { TruthColumn } from './truth';

export type MainColumns = Pick<QuestionLayout, 'promptColumn' | 'answerColumn' | 'choiceColumns'>;
type Roles = (HeaderRole | undefined)[];

/** Cells shorter than this on average are single words. */
const WORD_LENGTH = 9;
const SAMPLE_ROWS = 200;

export const columnsWith = (roles: Roles, ...wanted: HeaderRole[]): number[] =>
  roles.flatMap((role, column) => (role && wanted.includes(role) ? [column] : []));

function namedColumns(roles: Roles) {
  const first = (role: HeaderRole) => columnsWith(roles, role)[0];
  const [prompt, word, meaning] = [first('prompt'), first('word'), first('meaning')];
  const answer = first('answer') ?? first('key');
  return {
    promptColumn: prompt ?? (answer === undefined ? meaning : (meaning ?? word)),
    answerColumn: answer ?? word ?? (prompt === undefined ? undefined : meaning),
  };
}

/** Columns headed A to D or "Option 1" and so on, in the order of their labels, or else bare numbers from 1. */
function headedChoices(header: Row | undefined, roles: Roles): number[] {
  const labelOf = (column: number) => choiceLabel(cellAt(header, column)) ?? '';
  const named = columnsWith(roles, 'choice');
  // Alone, "A" is more likely to be the answer, beside a "Q".
  if (named.length === 1) return named.filter((column) => labelOf(column) === '');
  if (named.length > 1)
    return named.every(labelOf) ? named.sort((a, b) => labelOf(a).localeCompare(labelOf(b))) : named;
  const numbered = roles.flatMap((_, column) => (/^\d$/.test(cellAt(header, column)) ? [column] : []));
  return numbered.length > 1 && numbered.every((column, at) => Number(labelOf(column)) === at + 1) ? numbered : [];
}

/** Whatever the header leaves open, the cells decide: a word is shorter than its clue. */
function pairColumns(rows: Row[], roles: Roles, isFree: (column: number) => boolean): MainColumns {
  let { promptColumn, answerColumn } = namedColumns(roles);
  const free = rankColumns(rows).filter(
    ({ column }) => column !== promptColumn && column !== answerColumn && isFree(column),
  );
  const holdsTruths = ({ column }: { column: number }) =>
    new TruthColumn(
      rows.slice(0, SAMPLE_ROWS).map((row) => cellAt(row, column)),
      false,
    ).isWhole;
  // True and false repeat, as a category does. They are the answers where only one column holds varied text.
  if (
    free.filter(({ likely, ...profile }) => likely && !holdsTruths(profile)).length <=
    Number(promptColumn === undefined)
  ) {
    answerColumn ??= free.find(holdsTruths)?.column;
  }

  const needed = Number(promptColumn === undefined) + Number(answerColumn === undefined);
  const byLength = free
    .filter(({ column }) => column !== answerColumn)
    .filter(({ likely }, rank) => likely || rank < needed)
    .sort((a, b) => b.meanLength - a.meanLength || a.column - b.column);
  // A vocabulary list has two short columns, and begins with the word to learn. Sums begin with the question.
  if (byLength.length === 2 && byLength.every(({ meanLength, numeric }) => meanLength < WORD_LENGTH && numeric < 0.5)) {
    byLength.sort((a, b) => b.column - a.column);
  }
  // A question mark outweighs the lengths.
  const asks = ({ column }: { column: number }) =>
    rows.slice(0, SAMPLE_ROWS).filter((row) => cellAt(row, column).endsWith('?')).length >
    Math.min(rows.length, SAMPLE_ROWS) / 2;
  byLength.sort((a, b) => Number(asks(b)) - Number(asks(a)));
  promptColumn ??= byLength.shift()?.column;
  answerColumn ??= byLength.pop()?.column;
  return { promptColumn: promptColumn ?? null, answerColumn: answerColumn ?? null, choiceColumns: [] };
}

function testColumns(rows: Row[], roles: Roles, offered: number[]): MainColumns {
  const isOpen = (column: number) =>
    !offered.includes(column) && (roles[column] === undefined || isMainRole(roles[column]));
  const open = rankColumns(rows).filter(({ column }) => isOpen(column));
  const [named] = [...columnsWith(roles, 'answer'), ...columnsWith(roles, 'key')];
  const [asked] = [...columnsWith(roles, 'prompt'), ...columnsWith(roles, 'word', 'meaning', 'language')];
  const others = open.map(({ column }) => column).filter((column) => column !== asked);
  const [word] = columnsWith(roles, 'word').filter((column) => column !== asked);
  const answerColumn = named ?? findKeyColumn(rows, others, offered) ?? word ?? null;
  const promptColumn = asked ?? others.find((column) => column !== answerColumn) ?? null;
  if (answerColumn === null) return { promptColumn, answerColumn, choiceColumns: offered };

  // Where the answer is written out and is never among them, the choices are only the wrong ones.
  const { share, placeShare } = keyFit(rows, answerColumn, offered);
  const areWrong =
    offered.some((column) => roles[column] === 'wrong') ||
    (offered.length > 1 &&
      rows.length > 2 &&
      share === 0 &&
      placeShare < 0.5 &&
      rows.some((row) => offered.some((column) => cellAt(row, column))));
  return {
    promptColumn,
    answerColumn,
    choiceColumns: areWrong ? [...offered, answerColumn].sort((a, b) => a - b) : offered,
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
  if (test && agrees) return test;

  const isFree = (column: number) => roles[column] === undefined || isMainRole(roles[column]) || roles.length === 2;
  return pairColumns(rows, roles, isFree);
}
