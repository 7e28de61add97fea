import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { checkQuestions, MAX_FILE_BYTES, unreadableFile, type Problem, type QuestionReport } from '@teneffus/formats';
import { cleanLine } from '@teneffus/questions';
import { causeOf } from '../command-failure';

export async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  // One byte past the limit is enough to refuse a file of any size.
  const report: QuestionReport = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).then(
    checkQuestions,
    (error: unknown) => ({ format: 'unknown', items: [], problems: [unreadableFile(causeOf(error))] }),
  );

  process.stdout.write(`${json ? JSON.stringify(report) : inWords(report)}\n`);
  process.exitCode = report.problems.some(({ severity }) => severity === 'error') ? 1 : 0;
}

function inWords({ format, items, problems }: QuestionReport): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const totals = [count(items.length, 'question'), count(errors, 'error'), count(problems.length - errors, 'warning')];
  return [...problems.map(problemLine), `${totals.join(', ')} (${format})`].join('\n');
}

/** Cleaned, because a message may quote a cell, and a cell must not steer the terminal. */
function problemLine({ row, column, severity, message }: Problem): string {
  const place = [row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ');
  return cleanLine([place, severity, message].filter(Boolean).join(': '));
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
