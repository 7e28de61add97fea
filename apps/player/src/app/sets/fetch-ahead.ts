import { computed, effect, inject } from '@angular/core';
import { SITE_ROOT } from '@teneffus/client';
import { hasMaths, picturePath, type QuestionContent } from '@teneffus/questions';
import { loadMaths } from '@teneffus/ui/questions';
import { ONE_FILE } from '../one-file';

/** A whole class shares the school's network. */
const MOST_PICTURES = 60;

/** Fetches what the questions in play will need, so that it costs none of their time and outlasts the network. */
export function keepFetchedAhead(inPlay: () => readonly QuestionContent[] | undefined): void {
  if (inject(ONE_FILE)) return;
  const root = inject(SITE_ROOT);
  const questions = computed(inPlay);
  effect((onCleanup) => {
    const fetching = new AbortController();
    void fetchAhead(questions() ?? [], root, fetching.signal);
    onCleanup(() => fetching.abort());
  });
}

async function fetchAhead(questions: readonly QuestionContent[], root: string, signal: AbortSignal): Promise<void> {
  const texts = questions.flatMap(({ prompt, choices = [], explanation = '' }) => [prompt, ...choices, explanation]);
  if (texts.some(hasMaths)) await loadMaths();

  const ids = new Set(questions.flatMap(({ picture }) => picture?.id ?? []));
  try {
    for (const id of [...ids].slice(0, MOST_PICTURES)) await (await fetch(root + picturePath(id), { signal })).blob();
  } catch {
    // A picture that is still missing at its turn is shown as its description.
  }
}
