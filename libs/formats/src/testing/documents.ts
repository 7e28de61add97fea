import type { QuestionDocument } from '../documents/document';

export const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 1, 2, 3);

/** Each entry as one line: `prompt | *right | wrong`, or `prompt = type answers`, then its problems' codes. */
export function summaryOf(document: QuestionDocument | null): string[] | null {
  if (!document) return null;
  const entries = document.entries.map(({ question: { type, prompt, answers, choices }, problems }) => {
    const key = choices?.map((choice) => ` | ${answers.includes(choice) ? '*' : ''}${choice}`).join('');
    const written = answers.length > 0 ? ` = ${type} ${answers.join('; ')}` : '';
    return prompt + (key ?? written) + problems.map(({ code }) => ` !${code}`).join('');
  });
  return [...entries, ...document.problems.map(({ code }) => `!${code}`)];
}
