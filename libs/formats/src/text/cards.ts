// Quizlet lets its user choose what stands between a term and its definition, and between cards. It quotes nothing.
import { cellAt, type Row } from '../table/workbook';

const SAMPLE_CHARACTERS = 16_384;
const MAX_CANDIDATES = 8;
/** A run of symbols, such as `@@` or `-->`. */
const SYMBOLS = /[\p{Sm}\p{So}$^@#%&*\\/:;§•–—-]{1,20}/gu;
/** These may well be a part of the text: `[noun]`, `!!`, ` - `. */
const WORDS =
  /<\/?\w{1,12}>|\[{1,2}\w{1,12}\]{1,2}|\{{1,2}\w{1,12}\}{1,2}|(?<![\s_])([_,!?])\1{1,19}| [-–—=:] |\b[A-Z]{3,12}\b/g;
const LINE = '\n';
const BLANK_LINE = '\n\n';

interface CardStyle {
  inner: string;
  outer: string;
  /** Comparable with a delimiter's score. */
  score: number;
}

const countIn = (text: string, part: string) => text.split(part).length - 1;
const isRun = (mark: string) => mark.length > 1 && mark.match(SYMBOLS)?.[0] === mark && mark !== '://';

function commonest(sample: string, pattern: RegExp): string[] {
  const counts = new Map<string, number>();
  for (const [mark] of sample.matchAll(pattern)) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_CANDIDATES);
  return ranked.map(([mark]) => mark);
}

function weightOf(sample: string, cards: string[], inner: string, outer: string): number {
  // Tabs, commas and typed lists' colons and dashes are for the other readers, unless lines are not the cards.
  if (outer === LINE) return isRun(inner) ? 0.87 : /^ ?[\t,;|:=–—-] ?$/.test(inner) ? 0 : 0.6;
  if (outer === BLANK_LINE) return inner === '\t' || isRun(inner) ? 0.88 : 0;
  const lines = sample.split(LINE).filter((line) => line.trim() !== '');
  const endsLines = lines.length > 1 && lines.slice(0, -1).every((line) => line.trimEnd().endsWith(outer));
  const hasOwnLines = lines.filter((line) => line.trim() === outer).length >= cards.length - 1;
  const isOneLine = lines.length === 1 || (cards.length > 1.5 * lines.length && (inner === '\t' || isRun(outer)));
  return isOneLine || hasOwnLines || (endsLines && (inner === '\t' || isRun(inner) || isRun(outer))) ? 1.2 : 0;
}

/** A card has one separator, with a term of one line before it. A comma or a semicolon may also be in a sentence. */
function scoreOf(sample: string, isCut: boolean, inner: string, outer: string): number {
  if (inner.includes(outer) || outer.includes(inner)) return 0;
  const pieces = sample.split(outer).slice(0, isCut ? -1 : undefined);
  const cards = pieces.map((card) => card.trim()).filter((card) => card !== '');
  const worthOf = (card: string): number => {
    const [term = '', ...rest] = card.split(inner);
    if (rest.length === 0) return outer === ';' && inner === '\t' ? 0.7 : 0;
    if (term.trim() === '' || term.includes(LINE) || rest.join('').trim() === '') return 0;
    return rest.length === 1 ? 1 : inner === ',' && rest.slice(1).every((part) => part.startsWith(' ')) ? 0.9 : 0;
  };
  const worths = cards.map(worthOf);
  const share = worths.reduce((sum, worth) => sum + worth, 0) / cards.length;
  const isList = worths.filter((worth) => worth > 0.7).length > 1 && (outer === LINE || (worths[0] ?? 0) > 0.7);
  return isList && share >= 0.8 ? share * weightOf(sample, cards, inner, outer) : 0;
}

/** The term on one line and the definition on the next, with an empty line between cards. */
function stackedStyle(sample: string): CardStyle {
  const cards = sample.split(BLANK_LINE).filter((card) => card.trim() !== '');
  const pairs = cards.filter((card) => countIn(card.trim(), LINE) === 1).length;
  return { inner: LINE, outer: BLANK_LINE, score: pairs > 2 && pairs >= 0.9 * cards.length ? 0.5 : 0 };
}

function detectCardStyle(text: string): CardStyle {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const marks = [...new Set(['\t', ',', ';', ...commonest(sample, WORDS), ...commonest(sample, SYMBOLS)])];
  const isCut = sample.length < text.length;
  return [LINE, BLANK_LINE, ...marks.filter((mark) => mark !== '\t' && mark !== ',')]
    .flatMap((outer) => marks.map((inner) => ({ inner, outer, score: scoreOf(sample, isCut, inner, outer) })))
    .reduce((best, style) => (style.score > best.score ? style : best), stackedStyle(sample));
}

function* piecesOf(text: string, outer: string): Generator<string> {
  for (let at = 0; at < text.length;) {
    const found = text.indexOf(outer, at);
    const end = found < 0 ? text.length : found;
    yield text.slice(at, end);
    at = end + outer.length;
  }
}

/** Cards are numbered by their lines, and in order where they share one. */
function* cardRows(text: string, { inner, outer }: CardStyle): Generator<Row> {
  let line = 1;
  let last: Row | undefined;
  const finished = ({ number, cells }: Row) => ({ number, cells: cells.map((cell) => cell.trim()) });

  for (const piece of piecesOf(text, outer)) {
    const cut = piece.indexOf(inner, inner === LINE ? piece.search(/\S/) : 0);
    if (cut < 0 && outer === ';' && last?.cells.length === 2 && piece.trim() !== '') {
      last.cells[1] = cellAt(last, 1) + outer + piece;
    } else if (piece.trim() !== '') {
      if (last) yield finished(last);
      const start = line + countIn(piece.slice(0, piece.search(/\S/)), LINE);
      const cells = cut < 0 ? [piece] : [piece.slice(0, cut), piece.slice(cut + inner.length)];
      last = { number: Math.max(start, (last?.number ?? 0) + 1), cells };
    }
    line += countIn(piece + outer, LINE);
  }
  if (last) yield finished(last);
}

/** The text as cards with separators of the user's own, if that fits it better than the `rival` reading's score. */
export function readCards(source: string, rival: number): Iterable<Row> | undefined {
  const text = source.replace(/\r\n?/g, LINE);
  // Quotes around a field are a spreadsheet's.
  if (/[\t,;]"[^"]{0,2000}"([\t,;\n]|$)/.test(text.slice(0, SAMPLE_CHARACTERS))) return undefined;
  const style = detectCardStyle(text);
  return style.score > rival ? cardRows(text, style) : undefined;
}
