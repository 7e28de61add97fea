import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import {
  checkEnemies,
  checkQuestions,
  checkRoster,
  isError,
  MAX_FILE_BYTES,
  recordOf,
  unreadableFile,
  type Problem,
  type RosterItem,
} from '@teneffus/formats';
import { cleanLine, QUESTION_TYPES, type QuestionContent, type QuestionType } from '@teneffus/questions';
import { causeOf } from '../command-failure';

interface Report<Item> {
  format: string;
  items: Item[];
  problems: Problem[];
}

export interface CheckOptions {
  json?: boolean;
  list?: boolean;
}

const TYPE_NAMES: Record<QuestionType, string> = {
  text: 'text',
  choice: 'choice',
  boolean: 'true or false',
  number: 'number',
};

const KINDS = {
  async questions(file: string, { list }: CheckOptions) {
    const report = await reportOn(file, checkQuestions);
    const { items } = report;
    return { noun: 'question', report, listed: list ? items.map(questionLine) : [], counts: typeCounts(items) };
  },
  async enemies(file: string) {
    const report = await reportOn(file, checkEnemies);
    return { noun: 'enemy', report: { ...report, items: report.items.map(recordOf) }, listed: [], counts: [] };
  },
  async roster(file: string, { list }: CheckOptions) {
    const report = await reportOn(file, checkRoster);
    const { items } = report;
    return { noun: 'pupil', report, listed: list ? items.map(pupilLine) : [], counts: classCounts(items) };
  },
};

export type CheckedKind = keyof typeof KINDS;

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

export async function check(kind: CheckedKind, file: string, options: CheckOptions): Promise<void> {
  const { noun, report, listed, counts } = await KINDS[kind](file, options);
  const { format, items, problems } = report;
  const errors = problems.filter(isError).length;
  const totals = [count(items.length, noun), count(errors, 'error'), count(problems.length - errors, 'warning')];
  const lines = options.json
    ? [JSON.stringify(report)]
    : [...listed, ...problems.map(problemLine), ...counts, `${totals.join(', ')} (${format})`];
  process.stdout.write(`${lines.join('\n')}\n`);
  process.exitCode = errors > 0 ? 1 : 0;
}

/** Cleaned, because a message may quote a cell, and a cell must not steer the terminal. */
export function problemLine({ sheet, row, column, severity, message }: Problem & { sheet?: string }): string {
  const place = [sheet && `sheet ${sheet}`, row && `row ${row}`, column && `column ${column}`]
    .filter(Boolean)
    .join(', ');
  return cleanLine([place, severity, message].filter(Boolean).join(': '));
}

function questionLine({ type, prompt, answers, choices = [], tolerance }: QuestionContent): string {
  const marked = choices.map((choice) => `[${answers.includes(choice) ? 'x' : ' '}] ${choice}`);
  const key = type === 'choice' ? marked.join(' ') : answers.join(' | ') + (tolerance ? ` ± ${tolerance}` : '');
  return cleanLine(`${TYPE_NAMES[type]}: ${prompt} → ${key}`);
}

/** Nothing for a plain word list. */
function typeCounts(questions: QuestionContent[]): string[] {
  if (questions.every(({ type }) => type === 'text')) return [];
  const countOf = (type: QuestionType) => questions.filter((question) => question.type === type).length;
  return [QUESTION_TYPES.map((type) => `${countOf(type)} ${TYPE_NAMES[type]}`).join(', ')];
}

function pupilLine(pupil: RosterItem): string {
  return [pupil.class, pupil.number, pupil.firstName, pupil.lastName].join('\t');
}

function classCounts(pupils: RosterItem[]): string[] {
  const counts = new Map<string, number>();
  for (const { class: name } of pupils) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Array.from(counts, ([name, size]) => `${name || 'no class'}: ${count(size, 'pupil')}`);
}

function count(number: number, noun: string): string {
  return `${number} ${number === 1 ? noun : `${noun.replace(/y$/, 'ie')}s`}`;
}
