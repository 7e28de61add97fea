import { solve } from './expression';
import { equal, fromDecimal, rational, toDecimal } from '../rational';

/** How an answer is entered. The question fixes it, so retyping `12/4` can never answer `12 ÷ 4`. */
export type AnswerForm = 'whole' | 'signed' | 'decimal' | 'fraction' | 'remainder';

const FORMS: Partial<Record<string, AnswerForm>> = {
  neg: 'signed',
  eq: 'signed',
  dec: 'decimal',
  frac: 'fraction',
  simplify: 'fraction',
  rem: 'remainder',
};

/** A generated question. Its id, such as `mul:7x8`, says everything about it. */
export interface Fact {
  id: string;
  kind: string;
  expression: string;
  form: AnswerForm;
  /** Canonical, like `56`, `-0.5`, `3/4`, or `3r2` for a quotient and a remainder. */
  answer: string;
}

export function factOf(id: string): Fact {
  const [kind = '', expression = ''] = id.split(':');
  const form = FORMS[kind] ?? 'whole';
  return { id, kind, expression, form, answer: answerTo(expression, form) };
}

function answerTo(expression: string, form: AnswerForm): string {
  if (form === 'remainder') {
    const [dividend = 0n, divisor = 1n] = expression.split('/').map(BigInt);
    return `${dividend / divisor}r${dividend % divisor}`;
  }
  const value = solve(expression);
  return form === 'fraction' ? `${value.top}/${value.bottom}` : toDecimal(value);
}

/** `given` is canonical, as `readAnswer` makes it. Any equal fraction will do, unless simplifying was the task. */
export function isRight({ kind, form, expression, answer }: Fact, given: string): boolean {
  if (form === 'remainder' || kind === 'simplify') return given === answer;
  if (form !== 'fraction')
    return /^-?\d{1,20}(\.\d{1,20})?$/.test(given) && equal(fromDecimal(given), solve(expression));
  const [, top, bottom] = /^(\d{1,20})\/([1-9]\d{0,19})$/.exec(given) ?? [];
  return top !== undefined && bottom !== undefined && equal(rational(BigInt(top), BigInt(bottom)), solve(expression));
}
