// What a Moodle question means, whether it came as GIFT or as XML.
import type { QuestionContent } from '@teneffus/questions';
import { error, warning, type Problem } from '../../problems/problem';
import { excerpt } from '../../table/cell-problems';
import { leftOut, type Reading } from '../document-builder';
import { numberKey } from './moodle-number';
import type { MoodleText } from './moodle-text';

export interface MoodleAnswer extends Pick<MoodleText, 'text' | 'pictures'> {
  /** Its share of the mark, in percent. */
  weight: number;
  feedback: string;
  tolerance?: string;
}

export interface MoodleQuestion {
  /** As Moodle XML names it. */
  type: string;
  prompt: MoodleText;
  answers: MoodleAnswer[];
  generalFeedback: string;
  tags: string[];
  /** Whether a pupil picks only one of the choices. */
  isSingle?: boolean;
  keepOrder?: boolean;
}

interface Key {
  content: Omit<QuestionContent, 'prompt'>;
  right: MoodleAnswer[];
}

type KeyReader = (question: MoodleQuestion, problems: Problem[]) => Key;

const WILDCARD = /(?<!\\)\*/;
/** An explanation is shown after a wrong answer too, where praise would be out of place. */
const PRAISE =
  /^((aferin|bravo|tebrikler|harika|evet|doğru( cevap)?|cevabınız doğru|(that's |that is |your answer is )?(correct|right|excellent)( answer)?|(very )?good( job)?|great|well done|yes|yanlış( cevap)?|wrong|incorrect)([.,;:!]+\s*|$))+/i;

const textsOf = (answers: MoodleAnswer[]) => answers.map(({ text }) => text);
const quoted = ({ text }: MoodleAnswer) => ({ text: excerpt(text) });

/** A game has no half marks, so only the answers that earn the most are right. */
function bestOf(answers: MoodleAnswer[], problems: Problem[]): MoodleAnswer[] {
  const most = answers.reduce((best, { weight }) => Math.max(best, weight), 0);
  const partial = answers.find(({ weight }) => weight > 0 && weight < most);
  if (partial) problems.push(warning('partial-credit', quoted(partial)));
  if (most === 0) problems.push(error('no-key'));
  return answers.filter(({ weight }) => weight > 0 && weight === most);
}

function withoutWildcards(answers: MoodleAnswer[], problems: Problem[]): MoodleAnswer[] {
  const plain = answers.filter(({ text }) => !WILDCARD.test(text));
  const wild = answers.find(({ text }) => WILDCARD.test(text));
  if (wild) problems.push((plain.length > 0 ? warning : error)('wildcard-answer', quoted(wild)));
  return plain;
}

const multichoice: KeyReader = ({ answers: written, isSingle, keepOrder }, problems) => {
  // Moodle skips the slots that were left empty.
  const answers = written.filter(({ text, pictures, weight }) => text !== '' || pictures.length > 0 || weight > 0);
  const earning = answers.filter(({ weight }) => weight > 0);
  const right = isSingle || earning.length === 0 ? bestOf(answers, problems) : earning;
  if (isSingle && right.length > 1) problems.push(warning('any-one-right'));
  const pictured = answers.filter(({ pictures }) => pictures.length > 0);
  if (pictured.some(({ text }) => text === '')) problems.push(error('picture-choices'));
  else if (pictured.length > 0) problems.push(warning('extra-pictures'));
  return { right, content: { type: 'choice', answers: textsOf(right), choices: textsOf(answers), keepOrder } };
};

const truefalse: KeyReader = ({ answers }, problems) => {
  const right = bestOf(answers, problems);
  // Moodle goes by the order, true first, when the answers are in another language.
  const truthOf = (answer: MoodleAnswer) =>
    /^(true|doğru)$/i.test(answer.text) || (answer === answers[0] && !/^(false|yanl[ıi]ş)$/i.test(answer.text));
  return { right, content: { type: 'boolean', answers: right.map((answer) => String(truthOf(answer))) } };
};

const shortanswer: KeyReader = ({ answers }, problems) => {
  const right = withoutWildcards(bestOf(answers, problems), problems);
  const accepted = textsOf(right).map((text) => text.replaceAll('\\*', '*'));
  return { right, content: { type: 'text', answers: [...new Set(accepted)].filter(Boolean) } };
};

const numerical: KeyReader = ({ answers }, problems) => {
  const best = withoutWildcards(bestOf(answers, problems), problems);
  const toleranceOf = (answer?: MoodleAnswer) => {
    const key = numberKey(answer?.tolerance ?? '');
    return Number(key) === 0 ? undefined : key;
  };
  const tolerance = toleranceOf(best[0]);
  const other = best.find((answer) => toleranceOf(answer) !== tolerance);
  if (other) problems.push(warning('other-tolerance', quoted(other)));
  const right = best.filter((answer) => toleranceOf(answer) === tolerance);
  return { right, content: { type: 'number', answers: textsOf(right).map(numberKey), tolerance } };
};

const KEY_READERS = new Map(Object.entries({ multichoice, truefalse, shortanswer, numerical }));

export function readMoodleQuestion(question: MoodleQuestion): Reading {
  const { type, prompt, generalFeedback } = question;
  const readKey = KEY_READERS.get(type);
  if (!readKey) return leftOut(prompt.text, error('unsupported-type', { text: excerpt(type) }));

  const problems = prompt.hasMedia ? [warning('media-left-out')] : [];
  const { content, right } = readKey(question, problems);
  const feedback = right.map((answer) => answer.feedback.replace(PRAISE, ''));
  const explanation = [...new Set([...feedback, generalFeedback])].filter(Boolean).join('\n');
  return {
    question: { prompt: prompt.text, explanation, tags: [...new Set(question.tags)], ...content },
    problems,
    pictures: prompt.pictures,
  };
}
