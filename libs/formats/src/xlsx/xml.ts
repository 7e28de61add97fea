import { SaxesParser } from 'saxes';
import { Refusal } from '../problems/problem';
import { unicodeDecoder } from '../text/encoding';

export type Attributes = Partial<Record<string, string>>;

export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const MAX_DEPTH = 64;

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Streams a part through a visitor. No workbook has a document type, so one that could define entities is refused. */
export function visitXml(chunks: readonly Uint8Array[], visitor: XmlVisitor): void {
  const parser = new SaxesParser({ xmlns: false, position: false });
  let depth = 0;
  parser.on('doctype', () => {
    throw new Refusal('damaged-file');
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new Refusal('damaged-file');
    visitor.open?.(withoutPrefix(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(withoutPrefix(name));
  });
  parser.on('text', (text) => visitor.text?.(text));
  parser.on('cdata', (text) => visitor.text?.(text));

  const decoder = unicodeDecoder(chunks[0] ?? new Uint8Array());
  for (const chunk of chunks) parser.write(decoder.decode(chunk, { stream: true }));
  parser.close();
}

/** Gathers a cell's text: its value, or its rich-text runs without their phonetic guides. */
export class CellText {
  private value = '';
  private reading = false;
  private phonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.phonetic = true;
    this.reading = (name === 't' || name === 'v') && !this.phonetic;
  }

  add(text: string): void {
    if (this.reading) this.value += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.phonetic = false;
    this.reading = false;
  }

  take(): string {
    if (this.value === '') return '';
    const text = this.value.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    this.value = '';
    return text.trim();
  }
}

/** Excel writes a character that XML can't hold as `_x000B_`, so a literal `_x000B_` is escaped too. */
export function escapeXml(text: string): string {
  const hex = (character: string) => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text
    .replace(/_(?=x[\dA-Fa-f]{4})|[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, (character) => `_x${hex(character)}_`)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}
