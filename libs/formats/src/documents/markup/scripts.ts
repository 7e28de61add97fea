export type Script = 'sup' | 'sub';

const PLAIN = '0123456789+-−=()n';
const SMALL: Record<Script, string> = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' };
/** These read the same on the line: the ending of "2nd", a degree sign, a trade mark. */
const SAME_ON_THE_LINE = /^(st|nd|rd|th|[°º®™*'′]*)$/;

export function escapeTex(text: string): string {
  return text.replace(/[\\^~]/g, ' ').replace(/[{}%$#&_]/g, '\\$&');
}

/** Raised or lowered text: Unicode's own small characters where it has them all, else maths notation. */
export function scriptText(source: string, script: Script): string {
  const text = source.trim();
  if (SAME_ON_THE_LINE.test(text)) return source;
  if (script === 'sup' && text === 'o') return source.replace('o', '°');
  const small = Array.from(text, (character) => SMALL[script][PLAIN.indexOf(character)]);
  const tex = /\p{L}{3}/u.test(text) ? `\\text{${escapeTex(text)}}` : escapeTex(text);
  const written = small.every(Boolean) ? small.join('') : `\\({}${script === 'sup' ? '^' : '_'}{${tex}}\\)`;
  return source.replace(text, () => written);
}

/** For a question that asks about its underlined words. */
export const underlined = (text: string): string => `\\(\\underline{\\text{${escapeTex(text)}}}\\)`;
