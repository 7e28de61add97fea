import { readKey, type NumberForm } from './number-key';
import type { PictureRef, QuestionContent, QuestionType } from './question';

/** A question as a pupil meets it. It holds nothing that gives the answer away. */
export interface QuestionFace {
  type: QuestionType;
  prompt: string;
  picture: PictureRef | null;
  /** In the order shown. A `boolean` has `true` and `false`, and a typed answer has none. */
  choices: string[];
  /** Whether more than one choice is right. */
  takesSeveral: boolean;
  /** For `number`. */
  form: NumberForm | null;
}

/** `order` comes from `drawOrder`, and may leave choices out. Without it, the choices stand as they were written. */
export function faceOf(question: QuestionContent, order?: readonly number[]): QuestionFace {
  const { type, prompt, answers, picture = null, choices = [] } = question;
  const shown = order?.length ? order.map((place) => choices[place] ?? '') : choices;
  return {
    ...{ type, prompt, picture },
    choices: { choice: shown, boolean: ['true', 'false'], text: [], number: [] }[type],
    takesSeveral: type === 'choice' && new Set(answers).size > 1,
    form: type === 'number' ? (readKey(answers[0] ?? '')?.form ?? 'decimal') : null,
  };
}

/** Picked choices as one `given`. Their texts still mean the same once the teacher has reordered them. */
export const joinPicked = (picked: readonly string[]) => picked.join('\n');
export const splitPicked = (given: string) => (given === '' ? [] : given.split('\n'));
