import { hasMaths, keepsOrder, readKey, type Question } from '@teneffus/questions';
import { leniencyLoss, lossesBy, PICTURES, type LossRule } from '../../export/losses';
import type { SetWriter } from '../../export/set-writer';
import { encodeUtf8 } from '../../text/encoding';
import { escapeHtml } from '../markup/html';
import { sizeLoss } from '../size-loss';
import { numberKey } from './moodle-number';

const NAME_LENGTH = 40;
/** The places of a fraction that has no end as a decimal, and how near an answer must then be. */
const ROUNDED = { places: 4, tolerance: '0.0001' };

const escaped = (text: string) => text.replace(/[\\~=#{}:]/g, '\\$&').replaceAll('\n', '\\n');
const exactly = (value: number) => numberKey(String(Number(value.toPrecision(15))));

function decimalOf(key: string): { text: string; isRounded: boolean } {
  const read = readKey(key);
  if (read?.form !== 'fraction') return { text: key.replace('%', '').replace(',', '.'), isRounded: false };
  const value = Number(read.value.top) / Number(read.value.bottom);
  const isRounded = 10n ** 12n % read.value.bottom !== 0n;
  return { text: isRounded ? value.toFixed(ROUNDED.places) : exactly(value), isRounded };
}

/** Moodle takes answers with `=` and `->` for a matching question, and has no escape for that. */
const looksLikeMatching = ({ type, answers }: Question) =>
  type === 'text' && answers.some((text) => text.includes('->'));

function answerLines(question: Question, write: (text: string) => string): string[] {
  const { type, answers, choices = [], tolerance } = question;
  if (type === 'boolean') return [answers[0] === 'true' ? 'TRUE' : 'FALSE'];
  if (type === 'number') {
    const keys = answers.map(decimalOf);
    const leeway = keys.some(({ isRounded }) => isRounded) ? ROUNDED.tolerance : '0';
    return ['#', ...keys.map(({ text }) => `=${text}:${tolerance ? decimalOf(tolerance).text : leeway}`)];
  }
  // A format's name in front keeps a text's own `%50%` or `[html]` from being read as one.
  const guarded = (text: string, format: string) => (/^[%[]/.test(text) ? format : '') + text;
  if (type === 'text') {
    const typed = answers.filter(Boolean).map((answer) => guarded(escaped(answer.replaceAll('*', '\\*')), '[plain]'));
    return looksLikeMatching(question) ? [`%100%${typed[0] ?? ''}`] : typed.map((text) => `=${text}`);
  }
  const rightCount = new Set(answers).size;
  const [right, wrong] = rightCount === 1 ? ['=', '~'] : [`~%${Number((100 / rightCount).toFixed(5))}%`, '~%-100%'];
  return choices.map(
    (choice) => (answers.includes(choice) ? right : wrong) + guarded(write(choice), formatOf(question)),
  );
}

/** Moodle shows plain text exactly as it is, but draws maths only in HTML. */
function formatOf({ prompt, choices = [], explanation = '' }: Question): string {
  return [prompt, ...choices, explanation].some(hasMaths) ? '[html]' : '[plain]';
}

function giftOf(question: Question): string {
  const { prompt, explanation, tags = [] } = question;
  const format = formatOf(question);
  const write = (text: string) => escaped(format === '[html]' ? escapeHtml(text).replaceAll('\n', '<br>') : text);
  const name = Array.from(prompt.replace(/[\s<>]+/g, ' ').trim())
    .slice(0, NAME_LENGTH)
    .join('');
  const lines = [...answerLines(question, write), ...(explanation ? [`####${format}${write(explanation)}`] : [])];
  return [
    ...tags.map((tag) => `// [tag:${tag.replaceAll(']', '\\]')}]`),
    `::${escaped(name)} ::${format}${write(prompt)} {`,
    ...lines.map((line) => `\t${line}`),
    '}\n',
  ].join('\n');
}

const LOSSES: LossRule[] = [
  PICTURES,
  {
    code: 'time-limits',
    touches: ({ seconds }) => seconds !== undefined,
    en: 'GIFT holds no time limits.',
    tr: 'GIFT soru sürelerini taşımaz.',
  },
  {
    code: 'choice-order',
    touches: (question) => question.type === 'choice' && (keepsOrder(question) || question.keepOrder !== undefined),
    en: 'GIFT cannot say whether choices keep their order. Moodle shuffles them until you turn that off.',
    tr: 'GIFT seçeneklerin sırasının korunacağını belirtemez. Siz kapatmadıkça Moodle seçenekleri karıştırır.',
  },
  {
    code: 'number-forms',
    touches: ({ type, answers, tolerance = '' }) => type === 'number' && /[/%]/.test(answers.join() + tolerance),
    en: 'GIFT has only decimals: 3/4 becomes 0.75, 1/3 becomes 0.3333, and 25% becomes 25.',
    tr: 'GIFT’te yalnızca ondalık sayı vardır: 3/4 yerine 0,75; 1/3 yerine 0,3333; %25 yerine 25 yazılır.',
  },
  {
    code: 'other-answers',
    touches: (question) => looksLikeMatching(question) && question.answers.length > 1,
    en: 'Where an answer holds “->”, GIFT can keep only the first accepted answer.',
    tr: 'Cevaplarında “->” geçen sorularda GIFT yalnızca ilk cevabı tutabilir.',
  },
  {
    code: 'tags',
    touches: ({ tags = [] }) => tags.some((tag) => /[<>`]/.test(tag) || tag.length > 50),
    en: 'Moodle drops a tag that holds <, > or `, and cuts one of over 50 characters.',
    tr: 'Moodle, içinde <, > ya da ` geçen etiketleri atar; 50 karakterden uzun olanları kısaltır.',
  },
];

const write: SetWriter['write'] = ({ questions }) => encodeUtf8(questions.map(giftOf).join('\n'));

export const GIFT_WRITER: SetWriter = {
  extension: 'gift.txt',
  mediaType: 'text/plain;charset=utf-8',
  holdsPictures: false,
  lossesOf: (set) => [...lossesBy(LOSSES, set.questions), ...leniencyLoss(set), ...sizeLoss(write(set).length)],
  write,
};
