import { hasMaths, picturePath, type PlaySet } from '@teneffus/questions';
import { loadMaths } from '@teneffus/ui/questions';

/** A whole class shares the school's network. */
const MOST_PICTURES = 60;

/** Fetches what a set's questions will need, so that it costs none of their time and outlasts the network. */
export async function fetchAhead({ questions }: PlaySet, root: string, signal: AbortSignal): Promise<void> {
  const texts = questions.flatMap(({ prompt, choices = [], explanation = '' }) => [prompt, ...choices, explanation]);
  if (texts.some(hasMaths)) await loadMaths();

  const ids = new Set(questions.flatMap(({ picture }) => picture?.id ?? []));
  try {
    for (const id of [...ids].slice(0, MOST_PICTURES)) await (await fetch(root + picturePath(id), { signal })).blob();
  } catch {
    // A picture that is still missing at its turn is shown as its description.
  }
}
