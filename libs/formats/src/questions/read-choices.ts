import { MAX_CHOICE_LENGTH, MAX_CHOICES, MIN_CHOICES } from '@teneffus/questions';
import { excerpt } from '../table/cell-problems';
import { markedPlaces, withoutDashes, withoutLabels, withoutMark } from './choice-cells';
import type { QuestionTable } from './question-table';
import type { Answering } from './read-answers';
import { readKeepOrder } from './read-details';
import type { RowCells } from './row-cells';
import { initialTruth, spelledTruth } from './truth';
import type { StatedType } from './type-names';

/** `offered` are the choices as typed, and `choices` the same without their labels and marks. */
function rightPlaces(
  cells: RowCells,
  { layout, keys }: QuestionTable,
  offered: string[],
  choices: string[],
): number[] | null {
  const { answerColumn, otherAnswerColumns, choiceColumns } = layout;
  if (cells.line(answerColumn) === '') return markedPlaces(offered);
  if (choiceColumns.includes(answerColumn)) return [offered.indexOf(cells.line(answerColumn))];
  const places: number[] = [];
  for (const column of [answerColumn, ...otherAnswerColumns.filter((at) => cells.line(at))]) {
    const read = keys.read({ key: cells.line(column), choices });
    if (read === 'unknown') return cells.fail('key-not-a-choice', column, cells.quote(column));
    if (read === 'ambiguous') return cells.fail('key-ambiguous', column, cells.quote(column));
    places.push(...read);
  }
  return places;
}

/** A row with choices. It is a true-or-false question when they are those two. */
export function readChoices(
  cells: RowCells,
  table: QuestionTable,
  offered: string[],
  stated?: StatedType['type'],
): Answering | null {
  const { answerColumn, choiceColumns, orderColumn, template } = table.layout;
  const columnOf = (place: number) => choiceColumns[place] ?? choiceColumns[0] ?? answerColumn;
  const unmarked = table.hasMarks ? offered.map(withoutMark) : offered;
  // A table that states its types was written for a program, so its cells hold nothing but the choices.
  const texts = stated || (template && choiceColumns.length > 0) ? unmarked : withoutLabels(withoutDashes(unmarked));
  const choices = [...new Set(texts.filter(Boolean))];

  if (choices.length < MIN_CHOICES) return cells.fail('too-few-choices', columnOf(Math.max(0, texts.indexOf(''))));
  if (choices.length > MAX_CHOICES) {
    return cells.fail('too-many-choices', columnOf(MAX_CHOICES), { count: choices.length, limit: MAX_CHOICES });
  }

  texts.forEach((text, place) => {
    cells.limit('choice-too-long', columnOf(place), text, MAX_CHOICE_LENGTH);
    if (text && texts.indexOf(text) < place) cells.warn('choice-merged', columnOf(place), { text: excerpt(text) });
  });

  const isPair = choices.length === 2 && choices.map(spelledTruth).sort().join() === 'false,true';
  const initial = isPair && !texts.slice(2).some(Boolean) ? initialTruth(cells.line(answerColumn)) : undefined;
  if (initial) return { type: 'boolean', answers: [initial] };

  const right = rightPlaces(cells, table, offered, texts)?.map((place) => texts[place]);
  if (!right) return null;
  const answers = choices.filter((choice) => right.includes(choice));
  const [truth] = answers.map(spelledTruth);
  // The other tools' templates have no type for true or false.
  if (isPair && truth && answers.length === 1 && (stated !== 'choice' || template)) {
    return { type: 'boolean', answers: [truth] };
  }
  return { type: 'choice', answers, choices, ...readKeepOrder(cells, orderColumn) };
}
