import type { QuestionFace, RevealedKey } from '@teneffus/questions';

/** How a panel shares its height between a question and what is under it, in rough lines of text. */
export interface Room {
  above: number;
  below: number;
}

const LINE_LENGTH = 60;
const CHOICE_LINE_LENGTH = 35;
const PICTURE_LINES = 7;
const KEYS_LINES = { text: 12, number: 8 };

const linesOf = (text: string, lineLength = LINE_LENGTH) =>
  text.split('\n').reduce((lines, { length }) => lines + Math.ceil(length / lineLength), 0);

/** With a `key`, the room for a correction. */
export function roomFor({ type, prompt, picture, choices }: QuestionFace, key: RevealedKey | null): Room {
  const above = 5 + linesOf(prompt) + (picture ? PICTURE_LINES : 0);
  if (key) return { above, below: 6 + linesOf([...key.answers, key.explanation].join('\n')) };
  if (type === 'text' || type === 'number') return { above, below: KEYS_LINES[type] };
  return { above, below: 2 + choices.length / 2 + linesOf(choices.join('\n'), CHOICE_LINE_LENGTH) };
}
