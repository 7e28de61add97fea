import { cleanLine, MIN_CHOICES, type QuestionContent } from '@teneffus/questions';

/** A line of the form. It keeps its tick while its text is empty, or for a moment the same as another's. */
export interface Slot {
  text: string;
  isRight: boolean;
}

export type Choices = Required<Pick<QuestionContent, 'choices' | 'answers'>>;

export const EMPTY_SLOT: Slot = { text: '', isRight: false };
const USUAL_COUNT = 4;

export function slotsOf({ choices, answers }: Choices): Slot[] {
  const slots = choices.map((text) => ({ text, isRight: answers.includes(text) }));
  return slots.length >= MIN_CHOICES ? slots : Array.from({ length: USUAL_COUNT }, (_, at) => slots[at] ?? EMPTY_SLOT);
}

/** A line that she leaves empty is no choice. */
export function choicesOf(slots: Slot[]): Choices {
  const filled = slots.map((slot) => ({ ...slot, text: cleanLine(slot.text) })).filter(({ text }) => text !== '');
  return {
    choices: filled.map(({ text }) => text),
    answers: filled.filter(({ isRight }) => isRight).map(({ text }) => text),
  };
}
