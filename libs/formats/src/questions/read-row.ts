import { cleanLine, cleanText, MAX_ANSWER_LENGTH, MAX_PROMPT_LENGTH, type QuestionContent } from '@teneffus/questions';
import { inspectQuestion } from '../documents/inspect-question';
import { isError, type Problem } from '../problems/problem';
import { excerpt } from '../table/cell-problems';
import { cellAt, type Row } from '../table/workbook';
import { caseless } from './caseless';
import { inlineChoices, withoutLabels } from './choice-cells';
import { readCloze, type Cloze } from './cloze';
import type { QuestionTable } from './question-table';
import { readAnswers, type Answering } from './read-answers';
import { readChoices } from './read-choices';
import { readDetails, reportLinks } from './read-details';
import { RowCells } from './row-cells';

/** From this length on, a word is looked for with endings too: "deniz" in "denizde". "At" is not in "ateş". */
const STEM_LENGTH = 5;

const spacedWords = (text: string) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;

function givesAway(prompt: string, answer: string): boolean {
  const [clue, word] = [caseless(prompt), caseless(answer)];
  // Numbers are left alone: "10 - 5" may well have the answer 5.
  if (!clue.includes(word) || !/\p{L}\p{L}/u.test(word)) return false;
  return spacedWords(clue).includes(word.length < STEM_LENGTH ? spacedWords(word) : spacedWords(word).trimEnd());
}

function answerCloze(cells: RowCells, column: number, cloze: Cloze): Answering | null {
  const answer = cleanLine(cloze.answer);
  if (answer.startsWith('image-occlusion:')) {
    return cells.fail('unsupported-type', column, { text: 'Image Occlusion' });
  }
  if (answer === '') return cells.fail('missing-answer', column);
  cells.limit('answer-too-long', column, answer, MAX_ANSWER_LENGTH);
  if (cloze.hasMore) cells.warn('first-gap-only', column);
  return { type: 'text', answers: [answer] };
}

/** The choices in a question's cell, where nothing else says how it is answered and the answer names one of them. */
function choicesInPrompt(cells: RowCells, { layout, keys, isWordList }: QuestionTable) {
  if (isWordList || layout.typeColumn !== null || layout.choiceColumns.length > 0) return undefined;
  const inline = inlineChoices(cellAt(cells.row, layout.promptColumn));
  const key = cells.line(layout.answerColumn);
  return inline && keys.read({ key, choices: withoutLabels(inline.choices) }) !== 'unknown' ? inline : undefined;
}

/** One row's problems, and its question unless one of them is an error. */
export function readRow(row: Row, table: QuestionTable): { question?: QuestionContent; problems: Problem[] } {
  const { promptColumn, answerColumn, template } = table.layout;
  const cells = new RowCells(row, table.header);
  const cloze = template === 'anki' ? readCloze(cellAt(row, promptColumn)) : undefined;
  const inline = choicesInPrompt(cells, table);
  const prompt = cleanText((cloze ?? inline)?.prompt ?? cellAt(row, promptColumn));

  cells.inspect([promptColumn]);
  if (prompt === '' && row.marks?.[promptColumn] !== 'formula') cells.fail('missing-prompt', promptColumn);
  cells.limit('prompt-too-long', promptColumn, prompt, MAX_PROMPT_LENGTH);
  const answering = cloze
    ? answerCloze(cells, promptColumn, cloze)
    : inline
      ? readChoices(cells, table, inline.choices)
      : readAnswers(cells, table, prompt);
  reportLinks(cells, table.layout.pictureColumns);
  if (!answering || cells.hasFailed) return { problems: cells.problems };

  const [answer = ''] = answering.answers;
  if (answering.type === 'text' && givesAway(prompt, answer)) {
    cells.warn('answer-in-prompt', promptColumn, { text: excerpt(answer) });
  }
  // The back of a note with gaps is a remark on it.
  const explanation = cellAt(row, cloze ? answerColumn : table.layout.explanationColumn);
  const { question, problems } = inspectQuestion(
    { ...answering, prompt, explanation, ...readDetails(cells, table) },
    row.number,
  );
  cells.problems.push(...problems);
  return { question: problems.some(isError) ? undefined : question, problems: cells.problems };
}
