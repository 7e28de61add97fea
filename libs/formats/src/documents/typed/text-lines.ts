import { EMPHASIS, Lines, replaced, styled, type Line, type Styled } from './line';

const BOLD = /(?<![\p{L}\p{N}*])\*\*([^\s*][^*]*)\*\*/gu;
const HEADING = /^#{1,6} /;
const TABLE_ROW = /^\|.*\|$/;
const RULE = /^[-_=*─|: ]{3,}$/;

/** A test from a chat or a notes app comes with Markdown's bold, headings and tables. */
function withoutMarkdown(typed: string): Styled {
  const line = RULE.test(typed) ? '' : typed.replace(HEADING, '');
  const text = styled(TABLE_ROW.test(line) ? line.replaceAll('|', '\t') : line);
  return replaced(text, BOLD, ([, bold = '']) => styled(bold, EMPHASIS.bold));
}

export function textLines(source: string, { isPlain }: { isPlain: boolean }): Line[] {
  const lines = new Lines();
  source.split('\n').forEach((paragraph, at) => {
    // Word copies a line break within a paragraph as a vertical tab.
    for (const line of paragraph.split(/[\v\f\u2028]/)) {
      lines.add(at + 1, isPlain ? styled(line) : withoutMarkdown(line.trim()));
    }
  });
  return lines.all;
}
