// What all dealers share.
import { Random, type Answered, type Asked, type Intent, type QuestionRef } from '@teneffus/engine';

/** What the usual time limit is multiplied by. */
export const PACES = { usual: 1, double: 2, off: null } as const;
export type Pace = keyof typeof PACES;

/** Three other questions come between a miss and its return. */
export const RETURNS_AFTER = 4;
/** Odd, and about 2³² over the golden ratio, so that each question's seed is far from the last one's. */
const SEED_STRIDE = 0x9e3779b9;

export interface Dealt {
  question: QuestionRef;
  /** False also while it is open, and once its time has run out. */
  right: boolean;
}

export const isAsked = (input: Intent): input is Asked => input.type === 'asked';
export const isAnswered = (input: Intent): input is Answered => input.type === 'answered';

export function note(dealt: Dealt[], input: Intent): void {
  const open = dealt.at(-1);
  if (isAsked(input)) dealt.push({ question: input.question, right: false });
  else if (isAnswered(input) && open) open.right = input.right;
}

export function dealtIn(log: readonly Intent[]): Dealt[] {
  const dealt: Dealt[] = [];
  for (const input of log) note(dealt, input);
  return dealt;
}

/** The miss whose turn it is to come back. */
export function dueAgain(dealt: readonly Dealt[]): QuestionRef | undefined {
  const earlier = dealt.at(-RETURNS_AFTER);
  return earlier?.right === false ? earlier.question : undefined;
}

/** The generator for the question that follows `dealtCount` others. */
export function randomFor(seed: number, dealtCount: number): Random {
  return Random.fromSeed((seed + Math.imul(dealtCount + 1, SEED_STRIDE)) | 0);
}
