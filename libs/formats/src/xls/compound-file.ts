import { Refusal } from '../problems/problem';
import { decodeAs } from '../text/encoding';

const ENTRY_SIZE = 128;
const SMALL_SECTOR_SIZE = 64;
/** A shorter stream lives in small sectors, inside the root's stream. */
const SMALL_STREAM_LIMIT = 4096;
/** Numbers from here up mark the end of a chain, or a sector that is not in one. */
const FIRST_MARK = 0xfffffffa;

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

function numbersIn(bytes: Uint8Array): number[] {
  const view = viewOf(bytes);
  return Array.from({ length: Math.floor(bytes.length / 4) }, (_, at) => view.getUint32(4 * at, true));
}

/** Bytes cut into numbered sectors. Nothing read from them is longer than they are, so a chain that loops is refused. */
class Sectors {
  readonly count: number;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly size: number,
  ) {
    this.count = Math.ceil(bytes.length / size);
  }

  join(ids: readonly number[]): Uint8Array {
    if (ids.length > this.count || ids.some((id) => id >= this.count)) throw new Refusal('damaged-file');
    const joined = new Uint8Array(ids.length * this.size);
    ids.forEach((id, at) => joined.set(this.bytes.subarray(id * this.size, (id + 1) * this.size), at * this.size));
    return joined;
  }

  chain(first: number, next: readonly number[]): Uint8Array {
    const ids: number[] = [];
    for (let id = first; id < FIRST_MARK && ids.length <= this.count; id = next[id] ?? FIRST_MARK) ids.push(id);
    return this.join(ids);
  }
}

/** The table that gives each sector's successor. The header lists its first sectors, and a chain of lists the rest. */
function readAllocation(header: Uint8Array, sectors: Sectors): number[] {
  const count = viewOf(header).getUint32(44, true);
  if (count > sectors.count) throw new Refusal('damaged-file');
  const ids = numbersIn(header.subarray(76, 512));
  for (let list = viewOf(header).getUint32(68, true); ids.length < count;) {
    ids.push(...numbersIn(sectors.join([list])));
    list = ids.pop() ?? FIRST_MARK;
  }
  return numbersIn(sectors.join(ids.slice(0, count).filter((id) => id < FIRST_MARK)));
}

function readEntries(directory: Uint8Array) {
  return Array.from({ length: directory.length / ENTRY_SIZE }, (_, at) => {
    const entry = directory.subarray(at * ENTRY_SIZE);
    const [name = ''] = decodeAs('utf-16le', entry.subarray(0, 64)).split('\0');
    return { name, first: viewOf(entry).getUint32(116, true), size: viewOf(entry).getUint32(120, true) };
  });
}

/** The container of old Office files ([MS-CFB]): named streams, stored as on a small disk. */
export function openCompoundFile(bytes: Uint8Array) {
  const header = viewOf(bytes);
  const sectorSize = 2 ** header.getUint16(30, true);
  if (sectorSize !== 512 && sectorSize !== 4096) throw new Refusal('damaged-file');
  const sectors = new Sectors(bytes.subarray(sectorSize), sectorSize);
  const next = readAllocation(bytes, sectors);
  const entries = readEntries(sectors.chain(header.getUint32(48, true), next));

  const readSmall = (first: number) =>
    new Sectors(sectors.chain(entries[0]?.first ?? FIRST_MARK, next), SMALL_SECTOR_SIZE).chain(
      first,
      numbersIn(sectors.chain(header.getUint32(60, true), next)),
    );
  const find = (name: string) => entries.find((entry) => entry.name.toLowerCase() === name.toLowerCase());

  return {
    has: (name: string) => find(name) !== undefined,
    read(name: string): Uint8Array {
      const entry = find(name);
      if (!entry) throw new Refusal('damaged-file');
      const stream = entry.size < SMALL_STREAM_LIMIT ? readSmall(entry.first) : sectors.chain(entry.first, next);
      return stream.subarray(0, entry.size);
    },
  };
}
