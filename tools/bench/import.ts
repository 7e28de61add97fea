import { checkQuestions, SET_WRITERS, type WrittenSet } from '@teneffus/formats';
import { moodleXml, typedTest, wordTest } from './import/foreign-files';
import { mixedSet } from './import/mixed-set';

const [SMALL, LARGE] = [2000, 20_000];
const TARGET_MS = 3000;
const TARGET_RATIO = 12;
const ROUNDS = 7;

const FILES: Record<string, (set: WrittenSet) => Uint8Array> = {
  csv: (set) => SET_WRITERS.csv.write(set),
  xlsx: (set) => SET_WRITERS.xlsx.write(set),
  gift: (set) => SET_WRITERS.gift.write(set),
  moodleXml,
  typedTest,
  docx: wordTest,
  json: (set) => SET_WRITERS.json.write(set),
};

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1] ?? 0;

/** The mean time of so many readings. */
async function timeReading(bytes: Uint8Array, expected: number, readings: number): Promise<number> {
  const start = performance.now();
  for (let done = 0; done < readings; done++) {
    const { format, items } = await checkQuestions(bytes);
    if (items.length !== expected) throw new Error(`Read ${items.length} questions of ${expected} from ${format}`);
  }
  return (performance.now() - start) / readings;
}

/** The sizes take turns and read as many questions each, so that a busy moment or a garbage collection hits both. */
async function measure(write: (set: WrittenSet) => Uint8Array): Promise<{ smallMs: number; largeMs: number }> {
  const [small, large] = [write(mixedSet(SMALL)), write(mixedSet(LARGE))];
  const smallTimes: number[] = [];
  const largeTimes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    largeTimes.push(await timeReading(large, LARGE, 1));
    smallTimes.push(await timeReading(small, SMALL, LARGE / SMALL));
  }
  return { smallMs: median(smallTimes), largeMs: median(largeTimes) };
}

/** Milliseconds from a file's bytes to its checked questions, in each format. */
export async function run(): Promise<Record<string, number>> {
  const results: Record<string, number> = {};
  for (const [format, write] of Object.entries(FILES)) {
    const { smallMs, largeMs } = await measure(write);
    const ratio = largeMs / smallMs;
    if (largeMs >= TARGET_MS || ratio > TARGET_RATIO) process.exitCode = 1;
    results[`${format}${SMALL}RowsMs`] = Math.round(smallMs);
    results[`${format}${LARGE}RowsMs`] = Math.round(largeMs);
    results[`${format}Ratio`] = Math.round(10 * ratio) / 10;
  }
  return { ...results, targetMs: TARGET_MS, targetRatio: TARGET_RATIO };
}
