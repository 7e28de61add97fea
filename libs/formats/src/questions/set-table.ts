import { isComplete, type Language, type QuestionContent } from '@teneffus/questions';
import { letterOf } from './keys';
import { unambiguousKey } from './number-cells';

type Cell = string | number;

export const LABELS = {
  tr: {
    words: { sheet: 'Kelimeler', answer: 'Kelime', prompt: 'İpucu' },
    questions: { sheet: 'Sorular', answer: 'Cevap', prompt: 'Soru' },
    type: 'Tür',
    types: { text: 'Kısa cevap', choice: 'Çoktan seçmeli', boolean: 'Doğru-yanlış', number: 'Sayı' },
    true: 'Doğru',
    false: 'Yanlış',
    choice: 'Seçenek',
    otherAnswer: 'Diğer cevap',
    tolerance: 'Hata payı',
    order: 'Seçenek sırası',
    fixed: 'Sabit',
    shuffled: 'Karışık',
    explanation: 'Açıklama',
    seconds: 'Süre (sn)',
    tag: 'Etiket',
  },
  en: {
    words: { sheet: 'Words', answer: 'Word', prompt: 'Clue' },
    questions: { sheet: 'Questions', answer: 'Answer', prompt: 'Question' },
    type: 'Type',
    types: { text: 'Short answer', choice: 'Multiple choice', boolean: 'True or false', number: 'Number' },
    true: 'True',
    false: 'False',
    choice: 'Option',
    otherAnswer: 'Other answer',
    tolerance: 'Tolerance',
    order: 'Choice order',
    fixed: 'Fixed',
    shuffled: 'Shuffled',
    explanation: 'Explanation',
    seconds: 'Time (sec)',
    tag: 'Tag',
  },
};

/** From 0, in order. */
export const rightPlaces = ({ answers, choices = [] }: QuestionContent): number[] =>
  choices.flatMap((choice, place) => (answers.includes(choice) ? [place] : []));

function answerCells(question: QuestionContent, language: Language): string[] {
  const { type, answers } = question;
  if (type === 'choice') return [rightPlaces(question).map(letterOf).join(', ')];
  if (type === 'boolean') return [LABELS[language][answers[0] === 'true' ? 'true' : 'false']];
  return type === 'number' ? answers.map((key) => unambiguousKey(key, language)) : answers;
}

const isWord = ({ type, explanation, seconds }: QuestionContent) => type === 'text' && !explanation && !seconds;

/**
 * A set's complete questions under a header. A column that no question needs is left out. Further answers and tags
 * get a column each, so that no separator inside a cell needs escaping.
 */
export function setTable(all: readonly QuestionContent[], language: Language): { sheet: string; rows: Cell[][] } {
  const questions = all.filter(isComplete);
  const labels = LABELS[language];
  const isWordList = questions.every(isWord);
  const { sheet, answer, prompt } = isWordList ? labels.words : labels.questions;

  const column = (name: string, cellOf: (question: QuestionContent) => Cell | undefined | false) => [
    name,
    ...questions.map((question) => cellOf(question) || ''),
  ];
  const columnsOf = (nameOf: (at: number) => string, cellsOf: (question: QuestionContent) => string[] | undefined) => {
    const lists = questions.map((question) => cellsOf(question) ?? []);
    const length = lists.reduce((most, list) => Math.max(most, list.length), 0);
    return Array.from({ length }, (_, at) => [nameOf(at), ...lists.map((list) => list[at] ?? '')]);
  };
  const prompts = column(prompt, (question) => question.prompt);
  const answers = column(answer, (question) => answerCells(question, language)[0]);
  const choices = columnsOf(
    (at) => `${labels.choice} ${letterOf(at)}`,
    (question) => (question.type === 'choice' ? question.choices : []),
  );
  const details = [
    ...columnsOf(
      (at) => `${labels.otherAnswer} ${at + 1}`,
      (question) => answerCells(question, language).slice(1),
    ),
    column(
      labels.tolerance,
      ({ type, tolerance }) => type === 'number' && tolerance && unambiguousKey(tolerance, language),
    ),
    column(
      labels.order,
      ({ type, keepOrder }) => type === 'choice' && keepOrder !== undefined && labels[keepOrder ? 'fixed' : 'shuffled'],
    ),
    column(labels.explanation, (question) => question.explanation),
    column(labels.seconds, (question) => question.seconds),
    ...columnsOf(
      (at) => `${labels.tag} ${at + 1}`,
      (question) => question.tags,
    ),
  ].filter((cells) => cells.some((cell, at) => at > 0 && cell !== ''));

  const main = isWordList
    ? [answers, prompts]
    : [prompts, column(labels.type, ({ type }) => labels.types[type]), ...choices, answers];
  const columns = [...main, ...details];
  return { sheet, rows: prompts.map((_, at) => columns.map((cells) => cells[at] ?? '')) };
}
