import { isComplete, type Language, type QuestionContent } from '@teneffus/questions';
import { writeCsv } from '../text/write-csv';
import { writeXlsx } from '../xlsx/write-xlsx';

const LABELS = {
  tr: { sheet: 'Kelimeler', answer: 'Kelime', prompt: 'İpucu', otherAnswer: 'Diğer cevap', tag: 'Etiket' },
  en: { sheet: 'Words', answer: 'Word', prompt: 'Clue', otherAnswer: 'Other answer', tag: 'Tag' },
};

const EXAMPLES: Record<Language, Record<string, string>> = {
  tr: {
    kovan: 'Arıların bal yaptığı yuva',
    pusula: 'İbresi hep kuzeyi gösteren araç',
    kütüphane: 'Ödünç kitap alınan sessiz yer',
  },
  en: {
    hive: 'Where bees live and make honey',
    compass: 'Its needle always points north',
    library: 'A quiet place that lends books',
  },
};

/** Further answers and tags get a column each, so that no separator inside a cell needs escaping. */
function tableOf(all: readonly QuestionContent[], language: Language): string[][] {
  const questions = all.filter(isComplete);
  const labels = LABELS[language];
  const others = questions.reduce((most, { answers }) => Math.max(most, answers.length - 1), 0);
  const tagCount = questions.reduce((most, { tags = [] }) => Math.max(most, tags.length), 0);
  const numbered = (label: string, length: number) => Array.from({ length }, (_, at) => `${label} ${at + 1}`);
  const padded = (texts: string[], length: number) => Array.from({ length }, (_, at) => texts[at] ?? '');
  return [
    [labels.answer, labels.prompt, ...numbered(labels.otherAnswer, others), ...numbered(labels.tag, tagCount)],
    ...questions.map(({ prompt, answers: [answer = '', ...rest], tags = [] }) => [
      answer,
      prompt,
      ...padded(rest, others),
      ...padded(tags, tagCount),
    ]),
  ];
}

export function writeQuestionsCsv(questions: readonly QuestionContent[], language: Language): Uint8Array<ArrayBuffer> {
  return writeCsv(tableOf(questions, language));
}

export function writeQuestionsXlsx(questions: readonly QuestionContent[], language: Language): Uint8Array<ArrayBuffer> {
  return writeXlsx(LABELS[language].sheet, tableOf(questions, language));
}

/** Example questions. Written with either writer, they make the template. */
export function questionTemplate(language: Language): QuestionContent[] {
  return Object.entries(EXAMPLES[language]).map(([word, prompt]) => ({ type: 'text', prompt, answers: [word] }));
}
