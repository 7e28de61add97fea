/** `{{c1::answer}}` or `{{c1::answer::hint}}`, with no other inside it. */
const DELETION = /\{\{c\d{1,3}::((?:(?!\{\{c\d|\}\}(?!\})).){0,500})\}\}/gs;
const BLANK = '_____';
const MAX_NESTING = 3;

export interface Cloze {
  prompt: string;
  answer: string;
  /** Other gaps were filled in, since a question has one answer. */
  hasMore: boolean;
}

/** An Anki note with gaps, as a question about its first gap. */
export function readCloze(text: string): Cloze | undefined {
  let answer: string | undefined;
  let hasMore = false;
  let prompt = text;
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    prompt = prompt.replace(DELETION, (_, inner: string) => {
      const [hidden = '', hint] = inner.split('::');
      answer ??= hidden;
      if (hidden === answer) return hint ? `${BLANK} (${hint})` : BLANK;
      hasMore = true;
      return hidden;
    });
  }
  return answer === undefined ? undefined : { prompt, answer, hasMore };
}
