import { cleanLine, searchKey } from '@teneffus/questions';
import { withoutListMark } from '../text/typed-list';

/** What stands beside the names in a school's lists: gender and boarding. */
const CATEGORY = /^(kiz|erkek|kadin|male|female|girl|boy|[ekfm]|yatili|gunduzlu|evet|hayir|yes|no|var|yok)$/;
const NAME = /^\p{L}[\p{L}\p{M}\uFFFD?.,'’ -]*$/u;
const REMARK = /\s*[([].*$/;

export const isCategory = (text: string): boolean => CATEGORY.test(searchKey(text));

/** Without a list's numbering before it, or a remark in brackets after it. */
export function bareName(cell: string): string {
  return withoutListMark(cleanLine(cell.slice(0, 200)))
    .replace(REMARK, '')
    .replace(/^[\s,;*–-]+|[\s,;*–-]+$/g, '');
}

export const looksLikeName = (cell: string): boolean => NAME.test(bareName(cell));

const isInCapitals = (word: string) => /\p{Lu}{2}/u.test(word) && !/\p{Ll}/u.test(word);

/** The surname is the last word, unless a comma or capitals mark it: `Işık, Ali`, `IŞIK Ali`, `Ece KAYA DEMİR`. */
export function splitName(whole: string, isSurnameFirst = false): [firstName: string, lastName: string] {
  const [beforeComma = '', afterComma] = whole.split(/ ?, ?/);
  if (afterComma) return [afterComma, beforeComma];
  const words = whole.split(' ');
  if (words.length === 1) return [whole, ''];

  const parted = (at: number) => [words.slice(0, at).join(' '), words.slice(at).join(' ')] as const;
  const leadsInCapitals = isInCapitals(words[0] ?? '');
  const turn = words.findIndex((word) => isInCapitals(word) !== leadsInCapitals);
  const [head, tail] = parted(turn > 0 ? turn : isSurnameFirst ? 1 : -1);
  return (turn > 0 ? leadsInCapitals : isSurnameFirst) ? [tail, head] : [head, tail];
}
