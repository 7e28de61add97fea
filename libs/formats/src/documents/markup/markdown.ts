import { spansOf } from '@teneffus/questions';
import { escapeHtml, readHtml, type MarkupText } from './html';

const CODE = /^```.*\n([^]*?)\n```|`([^`\n]+)`/gm;
const ESCAPED = /\\([\\`*_{}#+.!>-])/g;
const IMAGE = /!\[([^[\]"\n]*)\]\(([^\s()"]+)[^()\n]{0,200}\)/g;
const LINK = /\[([^[\]\n]+)\]\([^()\n]+\)/g;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,3})([^\s*_](?:[^*_\n]*[^\s*_])?)\1(?![\p{L}\p{N}*_])/gu;
const HEADING_OR_QUOTE = /^(#{1,6}|>) /gm;

/** As character references, which no later rule takes for marks. */
const literal = (text: string) => text.replace(/[^\p{L}\p{N}\s]/gu, (mark) => `&#${mark.codePointAt(0) ?? 0};`);

/** Markdown as text. It may hold HTML, and its maths is left alone. */
export function readMarkdown(source: string): MarkupText {
  const html = spansOf(source)
    .map(({ text, isMaths }) => (isMaths ? literal(`\\(${text}\\)`) : text))
    .join('')
    .replace(CODE, (_, block?: string, span?: string) => literal(block ?? span ?? ''))
    .replace(ESCAPED, (_, mark: string) => literal(mark))
    .replace(IMAGE, (_, alt: string, url: string) => `<img alt="${escapeHtml(alt)}" src="${escapeHtml(url)}">`)
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(HEADING_OR_QUOTE, '');
  return readHtml(html, { keepsLines: true });
}
