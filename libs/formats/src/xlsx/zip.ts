import { Inflate } from 'fflate/browser';
import { MAX_UNZIPPED_BYTES } from '../limits';
import { Refusal } from '../problems/problem';
import { tooLargeUnzipped } from '../table/row-budget';
import { decodeAs } from '../text/encoding';

const END_OF_DIRECTORY = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
/** Deflate grows at most a thousandfold, so one step passes the limit by 16 MB at worst. */
const INFLATE_STEP = 16_384;

interface Entry {
  encrypted: boolean;
  stored: boolean;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(chunks: readonly Uint8Array[]): number {
  let crc = -1;
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at++) crc = (CRC_TABLE[(crc ^ (chunk[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

/** fflate's own unzip trusts the sizes that a zip declares and checks no checksum, so only its inflater is used. */
export class Zip {
  private readonly view: DataView;
  private readonly entries = new Map<string, Entry>();
  private unzipped = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    let declared = 0;
    for (let at = this.findDirectory(); this.u32(at) === DIRECTORY_ENTRY;) {
      const extra = at + 46 + this.u16(at + 28);
      const entry = this.entryAt(at, extra);
      const name = decodeAs('utf-8', bytes.subarray(at + 46, extra));
      this.entries.set(name.replaceAll('\\', '/').toLowerCase(), entry);
      declared += entry.size;
      at = extra + this.u16(at + 30) + this.u16(at + 32);
    }
    if (this.entries.size === 0) throw new Refusal('damaged-file');
    if (declared > MAX_UNZIPPED_BYTES) throw tooLargeUnzipped();
  }

  /** In lower case, since a workbook's part names ignore case. */
  get names(): string[] {
    return [...this.entries.keys()];
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  read(name: string): Uint8Array[] {
    const entry = this.entries.get(name);
    if (!entry) throw new Refusal('damaged-file');
    if (entry.encrypted) throw new Refusal('password-protected');
    const start = entry.offset + 30 + this.u16(entry.offset + 26) + this.u16(entry.offset + 28);
    const packed = this.bytes.subarray(start, start + entry.packedSize);

    const chunks: Uint8Array[] = [];
    const before = this.unzipped;
    const take = (chunk: Uint8Array) => {
      this.charge(chunk.length);
      if (chunk.length > 0) chunks.push(chunk);
    };
    const inflate = new Inflate(take);
    for (let at = 0; at < packed.length; at += INFLATE_STEP) {
      const step = packed.subarray(at, at + INFLATE_STEP);
      if (entry.stored) take(step);
      else inflate.push(step, at + INFLATE_STEP >= packed.length);
    }
    // Entries may overlap, so bytes that inflate to nothing must cost something too.
    this.charge(Math.max(0, packed.length - (this.unzipped - before)));
    if (crc32(chunks) !== entry.crc) throw new Refusal('damaged-file');
    return chunks;
  }

  private charge(size: number): void {
    this.unzipped += size;
    if (this.unzipped > MAX_UNZIPPED_BYTES) throw tooLargeUnzipped();
  }

  private findDirectory(): number {
    for (let at = this.bytes.length - 22; at >= 20; at--) {
      if (this.u32(at) !== END_OF_DIRECTORY) continue;
      return this.u32(at - 20) === ZIP64_LOCATOR ? this.u64(this.u64(at - 12) + 48) : this.u32(at + 16);
    }
    throw new Refusal('damaged-file');
  }

  private entryAt(at: number, extra: number): Entry {
    const extraEnd = extra + this.u16(at + 30);
    let zip64 = extra;
    while (zip64 < extraEnd && this.u16(zip64) !== 1) zip64 += 4 + this.u16(zip64 + 2);
    let next = zip64 - 4;
    const wide = (value: number) => (value === IN_ZIP64_FIELD && zip64 < extraEnd ? this.u64((next += 8)) : value);
    return {
      encrypted: (this.u16(at + 8) & 1) === 1,
      stored: this.u16(at + 10) === 0,
      crc: this.u32(at + 16),
      size: wide(this.u32(at + 24)),
      packedSize: wide(this.u32(at + 20)),
      offset: wide(this.u32(at + 42)),
    };
  }

  private u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  private u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  private u64(at: number): number {
    return Number(this.view.getBigUint64(at, true));
  }
}
