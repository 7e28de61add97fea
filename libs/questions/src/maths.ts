/** A stretch of a text: words as they were typed, or TeX without its marks. */
export interface Span {
  text: string;
  isMaths: boolean;
}

/** A single `$` is money, not maths. */
const CLOSERS: Record<string, string> = { '\\(': '\\)', '\\[': '\\]', $$: '$$' };
const OPENER = /\\[([]|\$\$/g;

/** Maths is TeX between `\(` and `\)`, `\[` and `\]`, or `$$` and `$$`. A mark that is never closed is text. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  const unclosed = new Set<string>();
  let done = 0;
  for (const { 0: opener, index } of text.matchAll(OPENER)) {
    if (index < done || unclosed.has(opener)) continue;
    const start = index + opener.length;
    const end = text.indexOf(CLOSERS[opener] ?? '', start);
    if (end < 0) unclosed.add(opener);
    if (end < 0 || text.slice(start, end).trim() === '') continue;
    if (index > done) spans.push({ text: text.slice(done, index), isMaths: false });
    spans.push({ text: text.slice(start, end), isMaths: true });
    done = end + opener.length;
  }
  return done < text.length ? [...spans, { text: text.slice(done), isMaths: false }] : spans;
}

export const hasMaths = (text: string) => spansOf(text).some(({ isMaths }) => isMaths);
