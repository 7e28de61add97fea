import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import {
  checkEnemies,
  checkQuestions,
  MAX_FILE_BYTES,
  recordOf,
  unreadableFile,
  type Problem,
} from '@teneffus/formats';
import { cleanLine } from '@teneffus/questions';
import { causeOf } from '../command-failure';

interface Report<Item = unknown> {
  format: string;
  items: Item[];
  problems: Problem[];
}

const KINDS = {
  questions: { noun: 'question', read: checkQuestions },
  enemies: {
    noun: 'enemy',
    read: (bytes: Uint8Array): Report => {
      const report = checkEnemies(bytes);
      return { ...report, items: report.items.map(recordOf) };
    },
  },
};

export type CheckedKind = keyof typeof KINDS;

export const isError = ({ severity }: Problem) => severity === 'error';

export function reportOn<Item>(
  file: string,
  read: (bytes: Uint8Array) => Report<Item> | Promise<Report<Item>>,
): Promise<Report<Item>> {
  // One byte past the limit is enough to refuse a file of any size.
  return buffer(createReadStream(file, { end: MAX_FILE_BYTES })).then(read, (error: unknown) => ({
    format: 'unknown',
    items: [],
    problems: [unreadableFile(causeOf(error))],
  }));
}

export async function check(kind: CheckedKind, file: string, { json }: { json?: boolean }): Promise<void> {
  const report = await reportOn<unknown>(file, KINDS[kind].read);
  const { format, items, problems } = report;
  const errors = problems.filter(isError).length;
  const totals = [
    count(items.length, KINDS[kind].noun),
    count(errors, 'error'),
    count(problems.length - errors, 'warning'),
  ];
  const lines = json ? [JSON.stringify(report)] : [...problems.map(problemLine), `${totals.join(', ')} (${format})`];
  process.stdout.write(`${lines.join('\n')}\n`);
  process.exitCode = errors > 0 ? 1 : 0;
}

/** Cleaned, because a message may quote a cell, and a cell must not steer the terminal. */
export function problemLine({ row, column, severity, message }: Problem): string {
  const place = [row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ');
  return cleanLine([place, severity, message].filter(Boolean).join(': '));
}

function count(number: number, noun: string): string {
  return `${number} ${number === 1 ? noun : `${noun.replace(/y$/, 'ie')}s`}`;
}
