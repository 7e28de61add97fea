import { RECORD } from '../xls/records';

const SECTOR = 512;
const [END, FREE, TABLE] = [0xfffffffe, 0xffffffff, 0xfffffffd];

export const u16 = (...values: number[]) => values.flatMap((value) => [value & 0xff, (value >> 8) & 0xff]);
export const u32 = (...values: number[]) => values.flatMap((value) => u16(value, value >>> 16));
export const f64 = (value: number) => [...new Uint8Array(Float64Array.of(value).buffer)];
export const wide = (text: string) => u16(...Array.from({ length: text.length }, (_, at) => text.charCodeAt(at)));
export const text = (value: string) => [...u16(value.length), 1, ...wide(value)];
export const record = (type: number, ...parts: number[][]) => [...u16(type, parts.flat().length), ...parts.flat()];
export const label = (row: number, column: number, value: string) =>
  record(RECORD.Label, u16(row, column, 0), text(value));

const padded = (bytes: number[], size: number, fill = 0) => [
  ...bytes,
  ...Array<number>((size - (bytes.length % size)) % size).fill(fill),
];
const chain = (first: number, count: number) =>
  Array.from({ length: count }, (_, at) => (at + 1 < count ? first + at + 1 : END));

function entry(name: string, kind: number, child: number, first: number, size: number): number[] {
  const head = [...padded(wide(name), 64), ...u16(2 * name.length + 2), kind, 1, ...u32(FREE, FREE, child)];
  return [...padded(head, 116), ...u32(first, size, 0)];
}

/** Sector 0 is the allocation table, 1 the directory and 2 the table of small sectors. The stream follows. */
function compoundFile(stream: number[]): Uint8Array {
  const isSmall = stream.length < 4096;
  const data = padded(stream, SECTOR);
  const header = [
    ...padded([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1], 24),
    ...padded(u16(0x3e, 3, 0xfffe, 9, 6), 20),
    ...u32(1, 1, 0, 4096, 2, 1, END, 0, 0),
  ];
  const directory = [
    ...entry('Root Entry', 5, 1, isSmall ? 3 : END, isSmall ? data.length : 0),
    ...entry('Workbook', 2, FREE, isSmall ? 0 : 3, stream.length),
  ];
  return Uint8Array.from([
    ...padded(header, SECTOR, 0xff),
    ...padded(u32(TABLE, END, END, ...chain(3, data.length / SECTOR)), SECTOR, 0xff),
    ...padded(directory, SECTOR),
    ...padded(u32(...(isSmall ? chain(0, data.length / 64) : [FREE])), SECTOR, 0xff),
    ...data,
  ]);
}

/** An .xls file with these records before its sheets, and these in each sheet. */
export function xlsOf(
  sheets: { name?: string; hidden?: boolean; records: number[][] }[],
  globals: number[][] = [],
): Uint8Array {
  const part = (kind: number, records: number[][]) => [
    ...record(RECORD.BOF, u16(0x600, kind)),
    ...records.flat(),
    ...record(RECORD.EOF),
  ];
  const parts = sheets.map(({ records }) => part(0x10, records));
  const head = (start: number) =>
    part(5, [
      ...globals,
      ...sheets.map(({ name = 'Sayfa', hidden = false }, at) =>
        record(
          RECORD.BoundSheet8,
          u32(start + parts.slice(0, at).flat().length),
          [Number(hidden), 0, name.length, 1],
          wide(name),
        ),
      ),
    ]);
  return compoundFile([...head(head(0).length), ...parts.flat()]);
}
