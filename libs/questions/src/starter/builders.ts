// Each builder takes an id, the prompt, the key and the explanation.
// Recorded answers point at the id, so it stays when the question is reworded.
import type { Question } from '../question';

/** Keeps the backslashes of maths notation. */
export const tex = String.raw;

export function skill(name: string, questions: Question[]): Question[] {
  return questions.map((question) => ({ ...question, tags: [name] }));
}

/** The first answer is the word game's word. */
export function typed(id: string, prompt: string, answers: string[], explanation: string): Question {
  return { id, type: 'text', prompt, answers, explanation };
}

interface RightChoice {
  right: string;
}

export const right = (text: string): RightChoice => ({ right: text });

export function choice(id: string, prompt: string, options: (string | RightChoice)[], explanation: string): Question {
  const choices = options.map((option) => (typeof option === 'string' ? option : option.right));
  const answers = options.flatMap((option) => (typeof option === 'string' ? [] : option.right));
  return { id, type: 'choice', prompt, choices, answers, explanation };
}

export function claim(id: string, prompt: string, isTrue: boolean, explanation: string): Question {
  return { id, type: 'boolean', prompt, answers: [String(isTrue)], explanation };
}

export function number(id: string, prompt: string, key: string, explanation: string): Question {
  return { id, type: 'number', prompt, answers: [key], explanation };
}

export function estimate(
  id: string,
  prompt: string,
  [key, tolerance]: [key: string, tolerance: string],
  explanation: string,
): Question {
  return { ...number(id, prompt, key, explanation), tolerance };
}
