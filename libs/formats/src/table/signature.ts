import type { ForeignFormat } from '../problems/messages.en';
import { Refusal } from '../problems/problem';
import { decodeAs } from '../text/encoding';

const BINARY_SIGNATURES: [RegExp, ForeignFormat][] = [
  [/^25504446/, 'pdf'],
  [/^090[024]0[46]00/, 'xls'],
  [/^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|424d.{8}00000000|52494646.{8}57454250)/, 'picture'],
  [/^.{8}66747970(6865|6d69|6176)/, 'picture'],
  [/^(526172211a|377abcaf|1f8b)/, 'archive'],
];

const TEXT_SIGNATURES: [RegExp, ForeignFormat][] = [
  [/^\{\\rtf/, 'document'],
  [/^(<(\?xml|!doctype|html|head|meta|body|table|quiz)\b|MIME-Version:)/i, 'markup'],
  [/^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*\[\s*"/, 'json'],
];

const ZIP_CONTENTS: [RegExp, ForeignFormat][] = [
  [/^xl\/workbook\.bin$/, 'xlsb'],
  [/^word\//, 'document'],
  [/^ppt\//, 'slides'],
  [/^content\.xml$/, 'ods'],
  [/\.iwa$/, 'numbers'],
];

const OPEN_DOCUMENT_TYPES: [RegExp, ForeignFormat][] = [
  [/opendocument\.text/, 'document'],
  [/opendocument\.presentation/, 'slides'],
];

const hexHead = (bytes: Uint8Array) =>
  Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const unsupported = (format: ForeignFormat) => new Refusal('unsupported-format', { format });

function refuseMatch(signatures: [RegExp, ForeignFormat][], ...texts: string[]): void {
  const match = signatures.find(([pattern]) => texts.some((text) => pattern.test(text)));
  if (match) throw unsupported(match[1]);
}

export const isZip = (bytes: Uint8Array): boolean => /^504b(0304|0506)/.test(hexHead(bytes));

/** Old Office files and encrypted new ones share this container. */
export const isCompoundFile = (bytes: Uint8Array): boolean => hexHead(bytes).startsWith('d0cf11e0');

export function refuseForeignBinary(bytes: Uint8Array): void {
  refuseMatch(BINARY_SIGNATURES, hexHead(bytes));
}

/** Even a broken container shows its streams' names, in UTF-16. */
export function refuseForeignCompoundFile(bytes: Uint8Array): void {
  const names = decodeAs('utf-16le', bytes);
  if (names.includes('EncryptedPackage')) throw new Refusal('password-protected');
  if (names.includes('WordDocument')) throw unsupported('document');
  if (names.includes('PowerPoint Document')) throw unsupported('slides');
}

export function refuseForeignText(text: string): void {
  refuseMatch(TEXT_SIGNATURES, text.slice(0, 1000).trimStart());
}

/** Says what a zip without a workbook is. */
export function refuseForeignZip(bytes: Uint8Array, names: string[]): never {
  // An OpenDocument file starts with its media type, uncompressed.
  refuseMatch(OPEN_DOCUMENT_TYPES, decodeAs('utf-8', bytes.subarray(0, 200)));
  refuseMatch(ZIP_CONTENTS, ...names);
  throw names.some((name) => name.startsWith('xl/')) ? new Refusal('damaged-file') : unsupported('archive');
}
