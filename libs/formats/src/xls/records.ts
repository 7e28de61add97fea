import { Refusal } from '../problems/problem';
import { viewOf } from './compound-file';

/** The records that matter here, by their names in [MS-XLS]. */
export const RECORD = {
  Formula: 0x06,
  EOF: 0x0a,
  Date1904: 0x22,
  FilePass: 0x2f,
  Continue: 0x3c,
  BoundSheet8: 0x85,
  MulRk: 0xbd,
  RString: 0xd6,
  XF: 0xe0,
  SST: 0xfc,
  LabelSst: 0xfd,
  Number: 0x203,
  Label: 0x204,
  BoolErr: 0x205,
  String: 0x207,
  RK: 0x27e,
  Format: 0x41e,
  BOF: 0x809,
} as const;

const HEADER_SIZE = 4;
const [WIDE, PHONETIC, RICH] = [1, 4, 8];

/** Walks a workbook's stream record by record, and reads on into the `Continue` records of a long one. */
export class Records {
  private readonly view: DataView;
  private at = 0;
  private end = 0;

  constructor(stream: Uint8Array) {
    this.view = viewOf(stream);
  }

  get left(): number {
    return this.end - this.at;
  }

  get hasMore(): boolean {
    return this.left > 0 || this.view.getUint16(this.end, true) === RECORD.Continue;
  }

  /** Only forwards, so that no byte is read twice. */
  seek(start: number): void {
    if (start < this.end) throw new Refusal('damaged-file');
    this.end = start;
  }

  /** Moves to the next record, and gives its type. */
  next(): number {
    const start = this.end;
    this.at = start + HEADER_SIZE;
    this.end = this.at + this.view.getUint16(start + 2, true);
    return this.view.getUint16(start, true);
  }

  skip(count: number): void {
    let rest = count;
    while (rest > this.left) {
      rest -= this.left;
      this.continue();
    }
    this.at += rest;
  }

  u8(): number {
    return this.view.getUint8(this.take(1));
  }

  u16(): number {
    return this.view.getUint16(this.take(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.take(4), true);
  }

  bytes(count: number): DataView {
    return new DataView(this.view.buffer, this.view.byteOffset + this.take(count), count);
  }

  /** A text of so many characters. Each continuation says anew whether they take one byte or two. */
  text(length: number): string {
    if (length === 0 && !this.hasMore) return '';
    const flags = this.u8();
    const runs = flags & RICH ? this.u16() : 0;
    const phonetic = flags & PHONETIC ? this.u32() : 0;
    const codes: number[] = [];
    for (let isWide = flags & WIDE; codes.length < length;) {
      if (this.left === 0) isWide = this.u8() & WIDE;
      codes.push(isWide ? this.u16() : this.u8());
    }
    this.skip(4 * runs + phonetic);
    return String.fromCharCode(...codes);
  }

  /** Where the next bytes are. */
  private take(count: number): number {
    if (this.left === 0) this.continue();
    if (count > this.left || this.end > this.view.byteLength) throw new Refusal('damaged-file');
    this.at += count;
    return this.at - count;
  }

  private continue(): void {
    if (this.next() !== RECORD.Continue) throw new Refusal('damaged-file');
  }
}
