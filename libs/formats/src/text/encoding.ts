// Browsers, workers and Node all have these, but the ECMAScript types don't.
declare const TextDecoder: new (encoding: string) => Decoder;
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1254';

const SNIFFED_BYTES = 4096;
const END_OF_FILE_MARK = '\x1A';

export const encodeUtf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
export const decodeAs = (encoding: Encoding, bytes: Uint8Array): string => new TextDecoder(encoding).decode(bytes);

/** For text that is known to be in one of the Unicode encodings. */
export function unicodeDecoder(head: Uint8Array): Decoder {
  return new TextDecoder(utf16Order(head) ?? 'utf-8');
}

/** The text of a file, or nothing when it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const order = utf16Order(bytes);
  const text = order ? decodeAs(order, bytes) : decodeEightBit(bytes);
  const head = text.slice(0, SNIFFED_BYTES);
  const controls = head.match(/[^\P{Cc}\s\u0080-\u009F]/gu)?.length ?? 0;
  if (controls > 2 && controls > head.length / 20) return undefined;
  return text.endsWith(END_OF_FILE_MARK) ? text.slice(0, -1) : text;
}

function utf16Order(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, the high bytes tell: they are below 7 from Latin to Arabic, and text has no such bytes.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const mostlyLow = (parity: number) =>
    head.filter((byte, at) => at % 2 === parity && byte < 7).length > head.length / 4;
  if (mostlyLow(1)) return 'utf-16le';
  return mostlyLow(0) ? 'utf-16be' : undefined;
}

/** A few bad bytes among many good letters are damage to UTF-8, and not another encoding. */
function decodeEightBit(bytes: Uint8Array): string {
  const text = decodeAs('utf-8', bytes);
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return balance >= 0 ? text : decodeAs('windows-1254', bytes.subarray(marked ? 3 : 0));
}
