// Which choices are right: by a written key, else by a mark, else by emphasis.
import { error, warning, type Problem } from '../../problems/problem';
import { excerpt } from '../../table/cell-problems';
import type { Choice } from './choices';
import { cut, EMPHASIS, fold, type Styled } from './line';
import { truthOf } from './truth';

export interface ChoiceKey {
  /** The choices' texts, without their marks. */
  texts: Styled[];
  right: number[];
  /** What followed the key's letter. */
  explanation?: string;
  problem?: Problem;
}

const LETTERS =
  /^[([]?\p{L}[)\].]{0,2}((\s?[,;/&+-]\s?|\s(ve|and)\s|\s)\(?\p{L}[).]?){0,7}( ([şs][ıi]kk[ıi]|se[çc]ene[ğg]i)(d[ıi]r)?|['’]d[ıi]r)?\.?$/iu;
const LETTER_AND_MORE = /^\(?(\p{L})(?:\s?[).:]|\s[-–—]|\s(?=\()|\t)\s*(.+)$/u;
const TICK = '[✓✔✅☑√]\\uFE0F?';
const MAY_BE_MARKED = /[*✓✔✅☑√)\]←<]/;
const MARK_BEFORE = new RegExp(`^(\\*(?!\\*)|${TICK.replace('√', '')})(?=.)`);
const MARK_AFTER = new RegExp(
  `(?<=[^*])(\\*{1,3}|${TICK}|[([](dogru( cevap| yanit)?|correct( answer)?|right|cevap|answer|\\*|${TICK})[)\\]]|(←|<-+) ?(dogru|correct)?)$`,
);
/** A few emphasised words are the question's subject, and not its key. */
const MOST = 0.8;
const MAX_KEYS_COMPARED = 10;

const placesOf = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.flatMap((item, at) => (test(item) ? [at] : []));
const plain = (text: string) =>
  fold(text)
    .replace(/\s+/g, ' ')
    .replace(/^\(|[.)]$/g, '');

function withoutMark(text: Styled): Styled {
  if (!MAY_BE_MARKED.test(text.text)) return text;
  const before = MARK_BEFORE.exec(text.text);
  const after = MARK_AFTER.exec(fold(text.text));
  // A star at both ends is Markdown's italics.
  return before?.[0] === '*' && after?.[0] === '*'
    ? text
    : before || after
      ? cut(text, before?.[0].length ?? 0, after?.index)
      : text;
}

function namedBy(key: string, choices: Choice[]): Pick<ChoiceKey, 'right' | 'explanation'> {
  const lettered = (letter: string) => placesOf(choices, (choice) => choice.letter === letter.toUpperCase());
  const saying = (text: string) => {
    const exact = placesOf(choices, (choice) => choice.text.text === text);
    return exact.length > 0 ? exact : placesOf(choices, (choice) => plain(choice.text.text) === plain(text));
  };
  const allLettered = (letters: string[]) => {
    const places = letters.map(lettered);
    return places.length > 0 && places.every(({ length }) => length === 1)
      ? [...new Set(places.flat())].sort((a, b) => a - b)
      : undefined;
  };

  const [, letter, more = ''] = LETTER_AND_MORE.exec(key) ?? [];
  // In "A) C" the C may be a vitamin, and not a second choice.
  const quoted = letter ? lettered(letter).filter((place) => choices[place]?.text.text === more) : [];
  if (quoted.length === 1) return { right: quoted };

  const byLetter = LETTERS.test(key) ? allLettered(key.match(/(?<!\p{L})\p{L}(?!\p{L})/gu) ?? []) : undefined;
  if (byLetter) return { right: byLetter };
  const byText = saying(key);
  if (byText.length > 0) return { right: byText.length === 1 ? byText : [] };

  if (letter) {
    const [right, said] = [allLettered([letter]) ?? [], saying(more)];
    if (said.length === 0) return { right, explanation: more };
    return { right: right.filter((place) => said.includes(place)) };
  }
  const truth = truthOf(key);
  if (truth) return { right: placesOf(choices, ({ text }) => truthOf(text.text) === truth) };
  return { right: (/^[A-H]{2,7}$/.test(key) ? allLettered(Array.from(key)) : undefined) ?? [] };
}

function has({ text, styles }: Styled, emphasis: number): boolean {
  let [letters, emphasised] = [0, 0];

  for (let at = 0; at < text.length; at++) {
    if (' \t.,;'.includes(text.charAt(at))) continue;
    letters++;
    if (styles.charCodeAt(at) & emphasis) emphasised++;
  }
  return emphasised > 0 && emphasised >= letters * MOST;
}

function byEmphasis(choices: Choice[]): Pick<ChoiceKey, 'right' | 'problem'> {
  for (const part of ['text', 'label'] as const) {
    const having = (emphasis: number) => placesOf(choices, (choice) => has(choice[part], emphasis));
    const lone = new Set(
      Object.values(EMPHASIS)
        .map(having)
        .flatMap((places) => (places.length === 1 ? places : [])),
    );
    const letters = Array.from(lone, (place) => choices[place]?.letter).join(', ');
    if (lone.size > 1) return { right: [], problem: error('keys-disagree', { text: letters }) };
    if (lone.size === 1) return { right: [...lone] };
    const bold = having(EMPHASIS.bold);
    if (part === 'text' && bold.length > 1 && bold.length < choices.length)
      return { right: bold, problem: warning('several-bold') };
  }
  return { right: [], problem: error('no-key') };
}

export function choiceKey(choices: Choice[], keys: string[]): ChoiceKey {
  const typed = choices.map(({ text }) => text);
  const texts = typed.map(withoutMark);
  const marked = choices.flatMap(({ isTicked }, at) => (isTicked || texts[at] !== typed[at] ? [at] : []));
  const [key] = keys;
  if (key === undefined) {
    // A star before every choice is a bullet.
    return marked.length > 0 && marked.length < choices.length
      ? { texts, right: marked }
      : { texts: typed, ...byEmphasis(choices) };
  }

  const named = namedBy(key, choices);
  const right = named.right.join();
  if (right === '') return { texts: typed, right: [], problem: error('key-not-a-choice', { text: excerpt(key) }) };
  if (keys.slice(1, MAX_KEYS_COMPARED).some((other) => namedBy(other, choices).right.join() !== right)) {
    return { texts: typed, right: [], problem: error('keys-disagree', { text: excerpt(keys.join(', ')) }) };
  }
  return { texts: marked.join() === right ? texts : typed, ...named };
}
