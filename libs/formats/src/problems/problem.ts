import type { Language } from '@teneffus/questions';
import { ENGLISH, type ProblemCode, type ProblemParams } from './messages.en';
import { TURKISH } from './messages.tr';

export type { ProblemCode, ProblemParams };
export type Severity = 'error' | 'warning';

export interface ProblemPlace {
  /** The line or sheet row that the user sees in her editor, from 1. */
  row?: number;
  /** The column's header, or its letter when it has none. */
  column?: string;
  /** Where that column is in a row's `cells`. */
  columnIndex?: number;
}

export interface Problem extends ProblemPlace {
  severity: Severity;
  code: ProblemCode;
  /** In English. `describeProblem` gives it in either language. */
  message: string;
  params?: ProblemParams;
}

const MESSAGES = { en: ENGLISH, tr: TURKISH };

/** The cause and the fix. The row and the column are left for the caller to show. */
export function describeProblem({ code, params }: Pick<Problem, 'code' | 'params'>, language: Language): string {
  return MESSAGES[language][code](params ?? {});
}

const problemOf =
  (severity: Severity) =>
  (code: ProblemCode, params?: ProblemParams, place?: ProblemPlace): Problem => ({
    ...place,
    severity,
    code,
    message: describeProblem({ code, params }, 'en'),
    ...(params && { params }),
  });

export const error = problemOf('error');
export const warning = problemOf('warning');

export const isError = ({ severity }: Problem): boolean => severity === 'error';

/** For a caller that could not get at the file's bytes at all. */
export const unreadableFile = (cause: string): Problem => error('unreadable-file', { text: cause });

/** Stops a reader from any depth. It never leaves this library: the caller gets its problem. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: ProblemCode, params?: ProblemParams, place?: ProblemPlace) {
    super(code);
    this.problem = error(code, params, place);
  }
}
