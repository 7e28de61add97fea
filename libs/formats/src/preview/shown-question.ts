import { faceOf, type QuestionContent } from '@teneffus/questions';

/** A `boolean` has `true` and `false`. */
export function choicesOf(question: QuestionContent): { text: string; isRight: boolean }[] {
  return faceOf(question).choices.map((text) => ({ text, isRight: question.answers.includes(text) }));
}

export function extrasOf({ type, answers, tolerance, tags = [] }: QuestionContent): string[] {
  return [
    ...(type === 'choice' ? [] : answers.slice(1)).map((answer) => `= ${answer}`),
    ...(tolerance ? [`± ${tolerance}`] : []),
    ...tags.map((tag) => `# ${tag}`),
  ];
}
