import { MAX_FILE_BYTES } from '../limits';
import { Refusal } from '../problems/problem';
import { isZip } from '../table/signature';
import { decodeText, encodeUtf8 } from '../text/encoding';
import type { DocumentFormat, QuestionDocument } from './document';
import { readDocx } from './docx/read-docx';
import { isJson, readJson } from './json/read-json';
import { isGift, readGift } from './moodle/read-gift';
import { isMoodleXml, readMoodleXml } from './moodle/read-moodle-xml';
import { readTypedText } from './typed/read-typed-test';

/** Whatever its cells hold, a text that starts like this is a table: `Soru;Cevap`, or Excel's or Anki's directive. */
const TABLE_HEADER = /^("?sep=|#separator:|\p{L}[\p{L}\d ()]{0,40}([;,]\p{L}[\p{L}\d ()]{0,40}){1,256}$)/u;

/** A test inside one of these is wrapped in codes that would end up in its questions. */
const OTHER_SOURCE = /^\s*(\{\\rtf|%PDF|MIME-Version:|<(\?xml|!doctype|html|head|meta|body|table)\b)/i;

function orRefused(format: DocumentFormat, read: () => QuestionDocument | null): QuestionDocument | null {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    return { format, facts: {}, entries: [], pictures: new Map(), problems: [cause.problem] };
  }
}

/** What is copied from a chat often comes inside Markdown's marks for code. Their lines stay, for the rows' sake. */
function unfenced(text: string): string {
  return /^\s*```/.test(text) ? text.replace(/^```\w*$/gm, '') : text;
}

function readText(typed: string): QuestionDocument | null {
  const text = unfenced(typed.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n'));
  if (isJson(text)) return orRefused(text.includes('"words"') ? 'bil-bakalim' : 'teneffus', () => readJson(text));
  if (isMoodleXml(text)) return orRefused('moodle-xml', () => readMoodleXml(text));
  if (OTHER_SOURCE.test(text) || TABLE_HEADER.test(text.split('\n', 1).join(''))) return null;
  if (isGift(text)) return orRefused('gift', () => readGift(text));
  return orRefused('typed-test', () => readTypedText(text));
}

/**
 * Reads a file by its content. Null means that it is none of these formats, and is for `readWorkbook`, which also
 * refuses any file that is too large. A refused document has no entries and one problem.
 */
export function readDocument(bytes: Uint8Array): QuestionDocument | null {
  if (bytes.length > MAX_FILE_BYTES) return null;
  if (isZip(bytes)) return orRefused('docx', () => readDocx(bytes));
  const text = decodeText(bytes);
  return text === undefined ? null : readText(text);
}

export function readPastedDocument(text: string): QuestionDocument | null {
  return text.length > MAX_FILE_BYTES || encodeUtf8(text).length > MAX_FILE_BYTES ? null : readText(text);
}
