import { decodeHTMLStrict } from 'entities/decode';
import { scriptText, type Script } from './scripts';

export interface MarkupText {
  text: string;
  images: { source: string; alt: string }[];
  /** Whether it held a sound or a video. */
  hasMedia: boolean;
}

const names = (list: string) => new Set(list.split(' '));
const BLOCKS = names(
  'address article aside blockquote caption center dd div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section table tr ul',
);
const MEDIA = names('audio embed iframe object video');
const UNSEEN = names('audio head iframe object script style svg video xml');
const OTHERS = names(
  'a abbr b big body br cite code col colgroup del em font html i img ins kbd label link mark meta nobr nolink q s samp small source span strike strong sub sup tbody td tfoot th thead track tt u var wbr',
);

/** Every attribute needs a value, so that `a<b and c>d` is no tag. Nothing matches across a `<`, which keeps it linear. */
const TAG =
  /<(\/?)([a-z][a-z\d:]{0,20})((?:\s+(?:[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)|controls|nowrap|allowfullscreen)){0,40})\s*\/?>/gi;
const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

const isElement = (name: string) =>
  OTHERS.has(name) || BLOCKS.has(name) || UNSEEN.has(name) || MEDIA.has(name) || /^[a-z]\d?:[a-z]/.test(name);

function attribute(attributes: string, name: string): string {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(attributes);
  return decodeHTMLStrict(match?.[1] ?? match?.[2] ?? match?.[3] ?? '');
}

function withoutComments(source: string): string {
  const end = source.lastIndexOf('-->') + 3;
  return end < 3 ? source : source.slice(0, end).replace(/<!--[^]*?(?:-->|$)/g, '') + source.slice(end);
}

class HtmlText {
  private readonly parts: string[] = [];
  private readonly images: MarkupText['images'] = [];
  private hasMedia = false;
  private isLineStart = true;
  private isPreformatted = false;
  private unseen: string | undefined;
  private script: Script | undefined;
  private readonly lists: { style: string; count: number }[] = [];

  constructor(private readonly keepsLines: boolean) {}

  text(source: string): void {
    if (this.unseen || (this.isLineStart && source.trim() === '')) return;
    const text = decodeHTMLStrict(this.keepsLines || this.isPreformatted ? source : source.replace(/\s+/g, ' '));
    this.write(this.script ? scriptText(text, this.script) : text);
  }

  open(name: string, attributes: string): void {
    if (this.unseen) return;
    if (BLOCKS.has(name)) this.endLine();
    if (MEDIA.has(name)) this.hasMedia = true;
    if (UNSEEN.has(name)) this.unseen = name;
    else if (name === 'br') this.write('\n');
    else if (name === 'sup' || name === 'sub') this.script = name;
    else if (name === 'pre') this.isPreformatted = true;
    else if (name === 'img')
      this.images.push({ source: attribute(attributes, 'src'), alt: attribute(attributes, 'alt') });
    else if (name === 'ul') this.lists.push({ style: '•', count: 0 });
    else if (name === 'ol') this.lists.push({ style: listStyle(attributes), count: 0 });
    else if (name === 'li') this.parts.push(this.nextListMark());
    else if ((name === 'td' || name === 'th') && !this.isLineStart) this.write(' | ');
  }

  close(name: string): void {
    if (name === this.unseen) this.unseen = undefined;
    if (BLOCKS.has(name)) this.endLine();
    if (name === this.script) this.script = undefined;
    else if (name === 'pre') this.isPreformatted = false;
    else if (name === 'ul' || name === 'ol') this.lists.pop();
  }

  finish(): MarkupText {
    return { text: this.parts.join('').trim(), images: this.images, hasMedia: this.hasMedia };
  }

  private write(text: string): void {
    this.parts.push(text);
    if (text !== '') this.isLineStart = text.endsWith('\n');
  }

  private endLine(): void {
    if (!this.isLineStart) this.write('\n');
  }

  private nextListMark(): string {
    const list = this.lists.at(-1);
    if (!list || list.style === '•') return '• ';
    const count = ++list.count;
    const letter = count <= 26 ? String.fromCharCode(96 + count) : undefined;
    return `${(list.style === 'I' ? ROMAN[count - 1] : list.style === 'a' ? letter : count) ?? count}. `;
  }
}

function listStyle(attributes: string): string {
  const type = attribute(attributes, 'type').toLowerCase();
  if (type === 'i' || attributes.includes('-roman')) return 'I';
  return type === 'a' || /-(alpha|latin)/.test(attributes) ? 'a' : '1';
}

/** What a browser would show of some HTML, as text. What only looks like a tag stays, as in `3 < x` or `List<Item>`. */
export function readHtml(html: string, { keepsLines = false } = {}): MarkupText {
  if (!/[<&\n]/.test(html)) return { text: html.trim(), images: [], hasMedia: false };
  const reader = new HtmlText(keepsLines);
  const source = withoutComments(html);
  let done = 0;
  for (const { 0: tag, 1: slash, 2: typed = '', 3: attributes = '', index } of source.matchAll(TAG)) {
    const name = typed.toLowerCase();
    if (!isElement(name)) continue;
    reader.text(source.slice(done, index));
    done = index + tag.length;
    if (!slash) reader.open(name, attributes);
    if (slash || tag.endsWith('/>')) reader.close(name);
  }
  reader.text(source.slice(done));
  return reader.finish();
}

export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
