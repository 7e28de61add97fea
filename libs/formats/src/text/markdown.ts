const FENCE = /^```\w*[ \t]*$/gm;
/** The line under a table's header, such as `|---|:--|`. */
const TABLE_RULE = /^(?=[^\r\n|]*\|)(?=[ |:]*---)[ |:-]+$/gm;
const BOLD = /(?<![\p{L}\p{N}*])\*\*([^*\r\n]{1,200})\*\*/gu;

/** The text of a code block that was copied whole. */
export const withoutFences = (text: string): string => (text.startsWith('```') ? text.replace(FENCE, '') : text);

/**
 * Lists copied from chat apps come with code fences, table rules and bold words. Lines keep their numbers.
 * Asterisks stay unless the text is plainly Markdown, since a clue may hide letters with them.
 */
export function withoutMarkdown(text: string): string {
  const head = text.slice(0, 2000);
  const [first = ''] = head.trimStart().split(/[\r\n]/);
  // A table whose first line is its header may hold anything in its cells.
  if (/^[^\s;,]+[;,\t]\S/.test(first)) return text;
  const marked = head.search(FENCE) >= 0 || head.search(TABLE_RULE) >= 0 || /^[\d.)\s*•-]{0,8}\*\*\p{L}/mu.test(head);
  return marked ? text.replace(FENCE, '').replace(TABLE_RULE, '').replace(BOLD, '$1') : text;
}
