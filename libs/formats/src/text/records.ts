export interface Field {
  text: string;
  quoted: boolean;
}

export interface TextRecord {
  /** The line on which the record starts, from 1. */
  line: number;
  fields: Field[];
}

const LINE_BREAK = /\r\n|\r|\n/g;

/**
 * Splits delimited text. A quote counts as quoting only when its partner ends the field. CSV libraries instead
 * swallow the following lines after `"Quoted" word`, which is ordinary in a typed list.
 *
 * Fields past `maxFields` are dropped when empty, and the first that is not ends the reading.
 */
export function* splitRecords(text: string, delimiter: string, maxFields = Infinity): Generator<TextRecord> {
  const endsField = (at: number) =>
    at >= text.length || text[at] === delimiter || text[at] === '\n' || text[at] === '\r';
  const skipSpaces = (from: number) => {
    let end = from;
    while (text[end] === ' ' && delimiter !== ' ') end++;
    return end;
  };
  let at = 0;
  let line = 1;

  const readQuoted = (): Field | undefined => {
    const open = skipSpaces(at);
    if (text[open] !== '"') return undefined;
    let close = text.indexOf('"', open + 1);
    while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    if (close === -1 || !endsField(skipSpaces(close + 1))) return undefined;
    const quoted = text.slice(open + 1, close);
    // A cell holds no tab, so these are the stray quotes of two cards.
    if (delimiter === '\t' && quoted.includes('\t') && /[\r\n]/.test(quoted)) return undefined;
    at = skipSpaces(close + 1);
    const inner = quoted.replace(LINE_BREAK, () => {
      line++;
      return '\n';
    });
    return { text: inner.replaceAll('""', '"'), quoted: true };
  };

  const readPlain = (): Field => {
    const start = at;
    while (!endsField(at)) at++;
    return { text: text.slice(start, at), quoted: false };
  };

  while (at < text.length) {
    const record: TextRecord = { line, fields: [] };
    do {
      const field = readQuoted() ?? readPlain();
      if (record.fields.length < maxFields || field.text.trim() !== '') record.fields.push(field);
    } while (record.fields.length <= maxFields && text[at++] === delimiter);
    yield record;
    if (record.fields.length > maxFields) return;
    if (text[at - 1] === '\r' && text[at] === '\n') at++;
    line++;
  }
}

/** The cells that Excel or another spreadsheet put on the clipboard, empty ones included. */
export function parseClipboardGrid(text: string): string[][] {
  return Array.from(splitRecords(text, '\t'), ({ fields }) => fields.map((field) => field.text));
}
