import { profileColumns, rankColumns, sampleOf } from '../table/column-profile';
import { cellAt, type Row } from '../table/workbook';
import { columnsWith, isMainRole, type Roles } from './headers';
import { TruthColumn } from './truth';

/** Cells shorter than this on average are single words. */
const WORD_LENGTH = 9;
/** And shorter than this, they are names and not definitions. */
const NAME_LENGTH = 25;

/** The prompt and the answer, as far as the header names them. */
export function namedColumns(roles: Roles) {
  const [[prompt], [word], [meaning]] = [
    columnsWith(roles, 'prompt'),
    columnsWith(roles, 'word'),
    columnsWith(roles, 'meaning'),
  ];
  const [answer] = [...columnsWith(roles, 'answer'), ...columnsWith(roles, 'key')];
  return {
    promptColumn: prompt ?? (answer === undefined ? meaning : (meaning ?? word)),
    answerColumn: answer ?? word ?? (prompt === undefined ? undefined : meaning),
  };
}

/** Where a second list begins beside the first: at a repeated header, or after an empty column. */
function secondListAt(rows: Row[], header: Row | undefined): number {
  const names = header?.cells ?? [];
  const repeated = names.findIndex((name, column) => name !== '' && names.indexOf(name) < column - 1);
  if (repeated >= 0) return repeated;
  const filled = profileColumns(rows).map(({ column }) => column);
  const [, , third = 0] = filled;
  return filled.length > 3 && filled.length % 2 === 0 && !filled.includes(third - 1) ? third : Infinity;
}

/** The two columns of a list without choices. Whatever the header leaves open, the cells decide. */
export function pairColumns(
  header: Row | undefined,
  rows: Row[],
  roles: Roles,
): { promptColumn: number | null; answerColumn: number | null } {
  const end = secondListAt(rows, header);
  let { promptColumn, answerColumn } = namedColumns(roles);
  const sample = sampleOf(rows);
  const cellsOf = (column: number) => sample.map((row) => cellAt(row, column));
  const asks = (column: number) => cellsOf(column).filter((cell) => cell.endsWith('?')).length > sample.length / 2;
  const holdsTruths = (column: number) => new TruthColumn(cellsOf(column), false).isWhole;
  const languages = columnsWith(roles, 'language');
  const isOpen = (column: number) =>
    languages.length > 1 && promptColumn === undefined && answerColumn === undefined
      ? languages.includes(column)
      : roles[column] === undefined || isMainRole(roles[column]) || roles.length === 2;
  const free = rankColumns(rows).filter(
    ({ column }) => column < end && column !== promptColumn && column !== answerColumn && isOpen(column),
  );

  // True and false repeat, as a category does. They are the answers when no column of varied text is left over.
  const varied = free.filter(({ likely, column }) => likely && !holdsTruths(column));
  if (varied.length <= Number(promptColumn === undefined))
    answerColumn ??= free.find(({ column }) => holdsTruths(column))?.column;

  // A word is shorter than its clue.
  const needed = Number(promptColumn === undefined) + Number(answerColumn === undefined);
  const ranked = free
    .filter(({ column }) => column !== answerColumn)
    .filter(({ likely }, rank) => likely || rank < needed)
    .sort((a, b) => b.meanLength - a.meanLength || a.column - b.column);
  // A vocabulary list has two short columns, and begins with the word to learn. Sums begin with the question.
  if (ranked.length === 2 && ranked.every(({ meanLength, numeric }) => meanLength < WORD_LENGTH && numeric < 0.5)) {
    ranked.sort((a, b) => b.column - a.column);
  }
  // "Country; Capital" asks for the capital.
  const holdsNames = ranked.every(({ meanLength, numeric }) => meanLength < NAME_LENGTH && numeric < 0.5);
  if (roles.length === 2 && !roles.some(isMainRole) && holdsNames) {
    ranked.sort((a, b) => a.column - b.column);
  }
  ranked.sort((a, b) => Number(asks(b.column)) - Number(asks(a.column)));
  promptColumn ??= ranked.shift()?.column;
  // An answer follows its question, and a level or a topic comes later.
  const next = ranked.find(({ column }) => column - 1 === promptColumn && asks(column - 1));
  answerColumn ??= (next ?? ranked.pop())?.column;

  if (promptColumn === undefined || answerColumn === undefined) {
    return { promptColumn: promptColumn ?? null, answerColumn: answerColumn ?? null };
  }
  // A card's front or term may be a question.
  const isTurned =
    roles[promptColumn] === 'meaning' && roles[answerColumn] === 'word' && asks(answerColumn) && !asks(promptColumn);
  return isTurned ? { promptColumn: answerColumn, answerColumn: promptColumn } : { promptColumn, answerColumn };
}
