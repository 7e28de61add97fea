import { readKey, toKey, type Language, type QuestionContent } from '@teneffus/questions';
import { error, warning, type Problem } from '../../problems/problem';
import { excerpt } from '../../table/cell-problems';
import type { Reading } from '../document-builder';
import { underlined } from '../markup/scripts';
import { choiceKey } from './choice-key';
import type { Draft } from './draft';
import { EMPHASIS, fold, type Styled } from './line';
import { asksForTruth, truthOf } from './truth';

export interface TestContext {
  /** Decides whether `1.000` is a thousand. */
  language: Language;
  isAiken: boolean;
  /** Whether a lone letter could be the key of choices, or of pairs to match. */
  usesLetters: boolean;
}

const POINTS = /[([]\d{1,3} ?(puan|p|pts?|points?|marks?)\.?[)\]]$/i;
const ASKS_OF_UNDERLINED = /alti cizil|underlined/;
const KEY_IN_EXPLANATION = /(?:^|[Cc]evap:? |[Yy]anıt:? |[Aa]nswer is )([A-H])(?=$|[.'’]| şık| seçene)/;
/** Not the slash of a fraction, or of a unit such as `km/saat`. */
const ALTERNATIVES =
  /\s(?:\||veya|ya da)\s|(?:(?<!\d)\s\/\s|\s\/\s(?!\d)|(?<=\p{L}{2})\/(?=\p{L}{3}))(?!(?:saat|saniye|dakika|litre|mol|hour|second|sec|minute|min)$)/u;
/** As in "Tuz - Van - İznik". */
const UNLETTERED_CHOICES = / [-–/|] /;

function withUnderlines({ text, styles }: Styled): string {
  const flags = Array.from(styles, (style) => (style.charCodeAt(0) & EMPHASIS.underline ? 'u' : ' ')).join('');
  return flags.replace(/u+| +/g, (run, at: number) => {
    const part = text.slice(at, at + run.length);
    const words = part.trim();
    const isPlain = run.startsWith(' ') || words === '' || words.includes('\\') || ASKS_OF_UNDERLINED.test(fold(words));
    return isPlain ? part : part.replace(words, () => underlined(words));
  });
}

/** A line that only wraps a sentence is joined to it. Statements and verses keep their lines. */
function promptOf(lines: string[]): string {
  const wraps = (line: string, at: number) =>
    /^\p{Ll}(?![.)]|[iv]{1,2}[.)])/u.test(line) && /[\p{L}\d,]$/u.test(lines[at - 1]?.slice(-1) ?? '');
  return lines
    .map((line, at) => (wraps(line, at) ? ' ' : '\n') + line.replace(POINTS, ''))
    .join('')
    .trim();
}

/** A number from Word's equation editor, as a pupil would type it. */
function withoutTex(key: string): string {
  const tex = /^\\\((.+)\\\)$/.exec(key)?.[1]?.trim();
  return (
    tex
      ?.replace(/^([-−]?)\\frac\{(\d+)\}\{(\d+)\}$/, '$1$2/$3')
      .replace('{,}', ',')
      .replace('\\%', '%') ?? key
  );
}

function numberKeyOf(answer: string, language: Language): string | undefined {
  const key = /^0\d|\d\s+\d/.test(answer) ? null : toKey(answer, language);
  if (key === null) return undefined;
  return readKey(answer) && !/[.,]\d{3}$/.test(answer) ? answer : key;
}

type Written = Pick<QuestionContent, 'type' | 'answers'> & { problem?: Problem };

function writtenKey(draft: Draft, prompt: string, { language, usesLetters }: TestContext): Written {
  const { keys, isInTruthSection } = draft;
  const [key] = keys;
  if (key === undefined) return { type: isInTruthSection ? 'boolean' : 'text', answers: [], problem: error('no-key') };
  const meanings = new Set(keys.map((each) => truthOf(each) ?? fold(each)));
  if (meanings.size > 1)
    return { type: 'text', answers: [], problem: error('keys-disagree', { text: excerpt(keys.join(', ')) }) };

  const truth = truthOf(key);
  // After a question, D may be a choice that was lost, or a vitamin.
  const isStatement =
    isInTruthSection || asksForTruth(fold(prompt)) || /[.!]$/.test(prompt) || (!usesLetters && !prompt.includes('?'));
  const isVerdict =
    /m[ıiuü](d[ıiuü]r)?\?$/.test(prompt) || (key.length > 1 && !/(anlam|opposite|mean)/.test(fold(prompt)));
  if (truth && (isStatement || isVerdict || /^y$/i.test(key))) return { type: 'boolean', answers: [truth] };
  const listsChoices = UNLETTERED_CHOICES.test(prompt.slice(prompt.search(/[?\n]|$/)));
  if (/^[A-H]\)|^[A-H]$/i.test(key) && (usesLetters || listsChoices || /hangisi|which of/.test(fold(prompt)))) {
    return { type: 'text', answers: [], problem: error('key-without-choices', { text: excerpt(key) }) };
  }

  const number = numberKeyOf(withoutTex(key), language);
  if (number !== undefined) return { type: 'number', answers: [number] };
  const answers = key.split(ALTERNATIVES).map((answer) => answer.trim());
  return { type: 'text', answers: answers.some(({ length }) => length < 2) ? [key] : answers };
}

/** A worked solution may be all the key there is: "… Doğru cevap B şıkkıdır." */
function keysOf({ keys, explanation }: Draft): string[] {
  const letter = keys.length === 0 ? KEY_IN_EXPLANATION.exec(explanation.join(' '))?.[1] : undefined;
  return letter ? [letter] : keys;
}

export function readDraft(draft: Draft, context: TestContext): Reading {
  const { tags, pictures } = draft;
  const asksOfUnderlined = draft.prompt.some(({ text }) => ASKS_OF_UNDERLINED.test(fold(text)));
  const textOf = (part: Styled) => (asksOfUnderlined ? withUnderlines(part) : part.text);
  const prompt = promptOf(draft.prompt.map(textOf));
  if (draft.choices.length === 0) {
    const { problem, ...key } = writtenKey(draft, prompt, context);
    return {
      question: { ...key, prompt, tags, explanation: draft.explanation.join('\n') },
      problems: problem && [problem],
      pictures,
    };
  }

  // Columns are read across, so their letters come out of order.
  const place = (letter: string) => (letter === 'Ç' ? 'C'.charCodeAt(0) + 0.5 : letter.charCodeAt(0));
  const lettered = [...draft.choices].sort((a, b) => place(a.letter) - place(b.letter));
  const { texts, right, explanation = '', problem } = choiceKey(lettered, keysOf(draft));
  const choices = (context.isAiken ? lettered.map(({ text }) => text) : texts).map(textOf);
  const arePictures = choices.includes('') && lettered.some((choice) => choice.pictures.length > 0);
  const problems = arePictures ? [error('picture-choices')] : problem ? [problem] : [];
  if (!arePictures && lettered.some((choice) => choice.pictures.length > 0)) problems.push(warning('extra-pictures'));
  const answers = choices.filter((_, at) => right.includes(at));
  return {
    question: {
      type: 'choice',
      prompt,
      answers,
      choices,
      tags,
      explanation: [explanation, ...draft.explanation].join('\n'),
    },
    problems,
    pictures,
  };
}
