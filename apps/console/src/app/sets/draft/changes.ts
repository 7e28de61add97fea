import type { SetDetails, SetDraft } from '@teneffus/contracts';
import type { Question } from '@teneffus/questions';

/** What was done to a set since it was last saved. It grows with the edits, not with the set. */
export interface Changes {
  details: { before: SetDetails; after: SetDetails };
  /** `before` is null for an added row, and `after` for a deleted one. */
  rows: { id: string; before: Question | null; after: Question | null }[];
  /** Each added or moved row with the row that it follows, which is null at the top. In the set's order. */
  places: { id: string; follows: string | null }[];
}

export function detailsOf({ title, language, grade, subject }: SetDetails): SetDetails {
  return { title, language, grade, subject };
}

export function draftOf(set: SetDraft): SetDraft {
  return { ...detailsOf(set), questions: set.questions };
}

export function changesBetween(saved: SetDraft, edited: SetDraft): Changes {
  const savedRows = new Map(saved.questions.map((row, index) => [row.id, { row, index }]));
  const editedIds = new Set(edited.questions.map(({ id }) => id));
  const unmoved = longestRisingRun(edited.questions.flatMap(({ id }) => savedRows.get(id)?.index ?? []));

  const written = edited.questions
    .filter((row) => savedRows.get(row.id)?.row !== row)
    .map((after) => ({ id: after.id, before: savedRows.get(after.id)?.row ?? null, after }));
  const deleted = saved.questions
    .filter(({ id }) => !editedIds.has(id))
    .map((before) => ({ id: before.id, before, after: null }));

  return {
    details: { before: detailsOf(saved), after: detailsOf(edited) },
    rows: [...written, ...deleted],
    places: edited.questions.flatMap(({ id }, index) =>
      unmoved.has(savedRows.get(id)?.index ?? -1) ? [] : { id, follows: edited.questions[index - 1]?.id ?? null },
    ),
  };
}

interface RunEnd {
  value: number;
  previous: RunEnd | undefined;
}

/** The longest increasing subsequence: the most rows that can be said to have stayed where they were. */
function longestRisingRun(values: number[]): Set<number> {
  const lowestEndByLength: RunEnd[] = [];
  for (const value of values) {
    let low = 0;
    let high = lowestEndByLength.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lowestEndByLength[middle]?.value ?? Infinity) < value) low = middle + 1;
      else high = middle;
    }
    lowestEndByLength[low] = { value, previous: lowestEndByLength[low - 1] };
  }
  const run = new Set<number>();
  for (let end = lowestEndByLength.at(-1); end; end = end.previous) run.add(end.value);
  return run;
}
