import { cut, fold, joined, type Styled } from './line';

const WORD = 'd|y|t|f|dogru|yanlis|true|false';
const BOX = `[([][\\s._…]{0,9}(${WORD})?[\\s._…]{0,9}[)\\]]`;
const AT_START = new RegExp(`^(?:${BOX}|_{2,9}(${WORD})_{2,9})`);
const AT_END = new RegExp(
  `(?<=[\\s.!])(?:${BOX}|[([]?(?:d ?/ ?y|t ?/ ?f|dogru ?/ ?yanlis|true ?(?:/|or) ?false)[)\\]?]?)$|(?:\\t|(?<=\\.) [-–→] )(${WORD})$|(?<=\\.\\s{1,2})(dogru|yanlis|true|false)$`,
);

/** `true` or `false` for a word or a letter that means one. */
export function truthOf(key: string): string | undefined {
  const word = fold(key).replace(/^\(|[.)]$/g, '');
  if (/^(d|t|dogru|true)$/.test(word)) return 'true';
  return /^(y|f|yanlis|false)$/.test(word) ? 'false' : undefined;
}

export const asksForTruth = (folded: string): boolean =>
  /dogru.{0,40}yanlis|true.{0,40}false|\b(d ?\/ ?y|t ?\/ ?f)\b/.test(folded);

/** A box such as `(D)`, `( )` or `True / False` at either end of a statement. */
export function truthBox(
  line: Styled & { folded?: string },
): { statement: Styled; key: string; isAtStart: boolean } | undefined {
  const { folded = fold(line.text) } = line;
  const match = AT_START.exec(folded) ?? AT_END.exec(folded);
  if (!match) return undefined;
  const isAtStart = match.index === 0;
  const statement = isAtStart ? cut(line, match[0].length) : cut(line, 0, match.index);
  return statement.text === '' ? undefined : { statement, key: truthOf(match.slice(1).join('')) ?? '', isAtStart };
}

/** Takes the number out of "(D) 1. Ay bir uydudur." */
export function numberAfterBox(line: Styled): { number?: number; text: Styled } {
  const [start, box = '', number] = /^([([][^)\]]{0,30}[)\]]\s*)(\d{1,5})[-.)](?!\d)/.exec(line.text) ?? [];
  return start
    ? { number: Number(number), text: joined([cut(line, 0, box.length), cut(line, start.length)]) }
    : { text: line };
}
