import { readKey } from './number-key';
import { MIN_CHOICES, type QuestionContent, type QuestionType } from './question';

/** Why no game can ask a question yet. */
export type Fault =
  | 'missing-prompt'
  | 'missing-answer'
  | 'too-few-choices'
  | 'empty-choice'
  | 'repeated-choice'
  | 'answer-not-a-choice'
  | 'not-true-or-false'
  | 'not-a-number'
  | 'bad-tolerance';

const isBlank = (text = '') => text.trim() === '';

const TYPE_FAULTS: Record<QuestionType, (question: QuestionContent) => Fault | null> = {
  text: () => null,
  boolean: ({ answers }) => (['true', 'false'].includes(answers.join()) ? null : 'not-true-or-false'),
  number({ answers, tolerance }) {
    if (!answers.every(readKey)) return 'not-a-number';
    return tolerance === undefined || (readKey(tolerance)?.value.top ?? -1n) >= 0n ? null : 'bad-tolerance';
  },
  choice({ answers, choices = [] }) {
    if (choices.filter((choice) => !isBlank(choice)).length < MIN_CHOICES) return 'too-few-choices';
    if (choices.some(isBlank)) return 'empty-choice';
    // Exactly, because "Ankara" against "ankara" is a fair spelling question.
    if (new Set(choices).size < choices.length) return 'repeated-choice';
    return answers.every((answer) => choices.includes(answer)) ? null : 'answer-not-a-choice';
  },
};

export function faultOf(question: QuestionContent): Fault | null {
  if (isBlank(question.prompt)) return 'missing-prompt';
  return isBlank(question.answers[0]) ? 'missing-answer' : TYPE_FAULTS[question.type](question);
}

/** A draft may hold half-typed rows. Only complete ones are played, shared or exported. */
export function isComplete(question: QuestionContent): boolean {
  return faultOf(question) === null;
}
