// A backup is gzipped JSON Lines: a header, each table's columns and rows, and a checksum. See docs/backup.md.
import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { codeOf, CommandFailure } from '../command-failure';

const FORMAT = 'teneffus-backup';
const FORMAT_VERSION = 1;
const MAX_LINE_BYTES = 256 * 2 ** 20;
const MAX_HEADER_BYTES = 2 ** 20;
const CHUNK_BYTES = 256 * 1024;
const [NEW_LINE, OPEN_BRACKET] = [0x0a, 0x5b];

/** All that is asked of a later format's header. */
const signatureSchema = z.object({ format: z.literal(FORMAT), formatVersion: z.int().min(1) });
const headerSchema = z.object({ program: z.string(), madeAt: z.iso.datetime(), migrations: z.array(z.string()) });
const tableSchema = z.object({ table: z.string(), columns: z.array(z.string()) });
const endSchema = z.object({ sha256: z.string() });

export type Header = z.infer<typeof headerSchema>;
export type Table = z.infer<typeof tableSchema>;

/** A row is the JSON of an array: each value as Postgres's own text, which is exact for every type, or null. */
export type Piece = { header: Header } | Table | { rows: string[] };

/** A file that must not be restored. The message says why, and follows the file's name. */
export class UnusableBackup extends CommandFailure {}

const damaged = (how: string) => new UnusableBackup(`is damaged: ${how}.`);
const notABackup = () => new UnusableBackup('is not a Teneffüs backup.');

export function encodeBackup(pieces: AsyncIterable<Piece>): Readable {
  const text = Readable.from(linesOf(pieces), { objectMode: false });
  // A failure reaches the reader through the stream that it destroys.
  return pipeline(text, createGzip({ chunkSize: CHUNK_BYTES }), () => undefined);
}

async function* linesOf(pieces: AsyncIterable<Piece>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const piece of pieces) {
    const record = 'header' in piece ? { format: FORMAT, formatVersion: FORMAT_VERSION, ...piece.header } : piece;
    const lines = `${'rows' in record ? record.rows.join('\n') : JSON.stringify(record)}\n`;
    hash.update(lines);
    yield lines;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** Only a reading that comes to its end has shown that the pieces were sound. */
export async function* decodeBackup(bytes: Readable): AsyncGenerator<Piece> {
  const hash = createHash('sha256');
  let place: 'start' | 'header' | 'table' | 'end' = 'start';
  const longestLine = () => (place === 'start' ? MAX_HEADER_BYTES : MAX_LINE_BYTES);

  for await (const lines of splitLines(gunzip(bytes), longestLine)) {
    let rows: string[] = [];
    for (const line of lines) {
      if (place === 'end') throw damaged('it goes on after its checksum');
      if (place === 'table' && line[0] === OPEN_BRACKET) {
        hash.update(line);
        rows.push(line.toString());
        continue;
      }
      if (rows.length > 0) yield { rows };
      rows = [];

      const record = parseJson(line);
      const end = endSchema.safeParse(record).data;
      if (place === 'start') {
        yield { header: readHeader(record) };
        place = 'header';
      } else if (end) {
        if (end.sha256 !== hash.copy().digest('hex')) throw damaged('its checksum does not match');
        place = 'end';
      } else {
        yield tableSchema.safeParse(record).data ?? fail(damaged('a line cannot be read'));
        place = 'table';
      }
      hash.update(line);
    }
    if (rows.length > 0) yield { rows };
  }
  if (place !== 'end') throw place === 'start' ? notABackup() : damaged('it is cut short');
}

function readHeader(record: unknown): Header {
  const { formatVersion } = signatureSchema.safeParse(record).data ?? fail(notABackup());
  if (formatVersion > FORMAT_VERSION) {
    throw new UnusableBackup(
      `is in backup format ${formatVersion}, and this Teneffüs reads up to ${FORMAT_VERSION}. Use a newer Teneffüs.`,
    );
  }
  return headerSchema.safeParse(record).data ?? fail(damaged('its header cannot be read'));
}

async function* gunzip(bytes: Readable): AsyncGenerator<Buffer> {
  const unzipping = createGunzip({ chunkSize: CHUNK_BYTES });
  try {
    yield* pipeline(bytes, unzipping, () => undefined);
  } catch (error) {
    if (!codeOf(error).startsWith('Z_')) throw error;
    if ((error as Error).message === 'incorrect header check') throw notABackup();
    throw damaged(codeOf(error) === 'Z_BUF_ERROR' ? 'it is cut short' : 'its compressed data is wrong');
  }
}

/** The whole lines of each chunk, with their line ends. */
async function* splitLines(chunks: AsyncIterable<Buffer>, longest: () => number): AsyncGenerator<Buffer[]> {
  let begun: Buffer[] = [];
  let begunBytes = 0;
  for await (const chunk of chunks) {
    const lines: Buffer[] = [];
    let from = 0;
    for (let end = chunk.indexOf(NEW_LINE); end >= 0; end = chunk.indexOf(NEW_LINE, from)) {
      const part = chunk.subarray(from, end + 1);
      lines.push(begun.length > 0 ? Buffer.concat([...begun, part]) : part);
      [begun, begunBytes, from] = [[], 0, end + 1];
    }
    yield lines;
    begun.push(chunk.subarray(from));
    begunBytes += chunk.length - from;
    if (begunBytes > longest()) throw damaged(`a line is over ${longest() / 2 ** 20} MB`);
  }
}

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function fail(error: Error): never {
  throw error;
}
