import { hasMaths, type Language, type Question } from '@teneffus/questions';
import type { Loss, SetWriter } from '../export/set-writer';
import { writeXlsx, XLSX_MEDIA_TYPE } from '../xlsx/write-xlsx';
import { lossesBy, PICTURES, type LossRule } from '../export/losses';
import { LABELS, rightPlaces } from './set-table';

const MAX_PROMPT = 120;
const MAX_CHOICE = 75;
const CHOICE_COUNT = 4;
const TEMPLATE_ROWS = 100;
const TIMES = [5, 10, 20, 30, 60, 90, 120, 240];
const USUAL_TIME = 30;
const HEADER_ROW = 8;

/** The template's own headers, in its own cells. */
const HEADER = [
  '',
  `Question - max ${MAX_PROMPT} characters`,
  ...Array.from({ length: CHOICE_COUNT }, (_, at) => `Answer ${at + 1} - max ${MAX_CHOICE} characters`),
  'Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs',
  'Correct answer(s) - choose at least one',
];

const choicesOf = ({ type, choices = [] }: Question) => (type === 'choice' ? choices : []);
const isTyped = ({ type }: Question) => type === 'text' || type === 'number';

/** A text cut to fit could ask something else, so its question is left out. */
const MISFITS: LossRule[] = [
  {
    code: 'needs-choices',
    touches: isTyped,
    en: "Kahoot's sheet has no typed or number answers, so those questions are left out.",
    tr: 'Kahoot tablosunda yazılı cevap ve sayı sorusu yoktur; bu sorular dosyaya alınmaz.',
  },
  {
    code: 'too-many-choices',
    touches: (question) => choicesOf(question).length > CHOICE_COUNT,
    en: `Questions with more than ${CHOICE_COUNT} choices are left out.`,
    tr: `${CHOICE_COUNT} seçenekten fazlası olan sorular dosyaya alınmaz.`,
  },
  {
    code: 'too-long',
    touches: (question) =>
      !isTyped(question) &&
      (question.prompt.length > MAX_PROMPT || choicesOf(question).some(({ length }) => length > MAX_CHOICE)),
    en: `Questions over ${MAX_PROMPT} characters, or with a choice over ${MAX_CHOICE}, are left out.`,
    tr: `Metni ${MAX_PROMPT}, bir seçeneği ${MAX_CHOICE} karakteri aşan sorular dosyaya alınmaz.`,
  },
];

const CHANGES: LossRule[] = [
  PICTURES,
  {
    code: 'explanations',
    touches: ({ explanation }) => Boolean(explanation),
    en: 'Explanations are left out.',
    tr: 'Açıklamalar dosyaya alınmaz.',
  },
  {
    code: 'tags',
    touches: ({ tags = [] }) => tags.length > 0,
    en: 'Tags are left out.',
    tr: 'Etiketler dosyaya alınmaz.',
  },
  {
    code: 'times',
    touches: ({ seconds = USUAL_TIME }) => !TIMES.includes(seconds),
    en: `Time limits become the nearest that Kahoot offers: ${TIMES.join(', ')} seconds.`,
    tr: `Süreler Kahoot'un sunduğu en yakın süreye çevrilir: ${TIMES.join(', ')} saniye.`,
  },
  {
    code: 'maths',
    touches: (question) => [question.prompt, ...choicesOf(question)].some(hasMaths),
    en: 'Maths notation is written as its code, and must be retyped in Kahoot.',
    tr: "Matematik ifadeleri kod olarak yazılır; Kahoot'ta yeniden girmeniz gerekir.",
  },
  {
    code: 'several-right',
    touches: (question) => question.type === 'choice' && rightPlaces(question).length > 1,
    en: 'Where several choices are right, Kahoot takes any one of them.',
    tr: 'Birden çok doğru seçeneği olan sorularda Kahoot bunlardan birini yeterli sayar.',
  },
  {
    code: 'choice-order',
    touches: ({ type, keepOrder }) => type === 'choice' && keepOrder !== undefined,
    en: 'Kahoot shuffles the choices of every question or of none, as its host decides.',
    tr: "Kahoot'ta seçenekler soru soru değil, oyunu başlatanın seçimine göre bütün sorularda karışır.",
  },
];

const TOO_MANY: Loss = {
  code: 'too-many-questions',
  leavesOut: false,
  questionIds: [],
  message: {
    en: `Kahoot's template has room for ${TEMPLATE_ROWS} questions. All are written, but Kahoot may refuse so many at once.`,
    tr: `Kahoot şablonu ${TEMPLATE_ROWS} soruluktur. Hepsi yazılır, ama Kahoot bu kadarını tek seferde almayabilir.`,
  },
};

const fitting = (questions: readonly Question[]) =>
  questions.filter((question) => !MISFITS.some(({ touches }) => touches(question)));

function rowOf(question: Question, at: number, language: Language): (string | number)[] {
  const { type, prompt, answers, seconds = USUAL_TIME } = question;
  const choices = type === 'boolean' ? [LABELS[language].true, LABELS[language].false] : choicesOf(question);
  const keys = type === 'boolean' ? [answers[0] === 'true' ? 1 : 2] : rightPlaces(question).map((place) => place + 1);
  const time = TIMES.reduce((best, other) => (Math.abs(other - seconds) <= Math.abs(best - seconds) ? other : best));
  const padded = Array.from({ length: CHOICE_COUNT }, (_, place) => choices[place] ?? '');
  return [at + 1, prompt, ...padded, time, ...(keys.length === 1 ? keys : [keys.join(',')])];
}

export const KAHOOT_WRITER: SetWriter = {
  extension: 'xlsx',
  mediaType: XLSX_MEDIA_TYPE,
  holdsPictures: false,

  lossesOf({ questions }) {
    const kept = fitting(questions);
    return [
      ...lossesBy(MISFITS, questions, true),
      ...lossesBy(CHANGES, kept),
      ...(kept.length > TEMPLATE_ROWS ? [TOO_MANY] : []),
    ];
  },

  write({ title, questions, language }) {
    const top = Array.from({ length: HEADER_ROW - 1 }, (_, at) => (at === 1 ? ['', title] : []));
    const rows = fitting(questions).map((question, at) => rowOf(question, at, language));
    return writeXlsx('Sheet1', [...top, HEADER, ...rows], HEADER_ROW);
  },
};
