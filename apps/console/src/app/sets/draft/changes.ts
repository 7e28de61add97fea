import type { SetDetails, SetDraft } from '@teneffus/contracts';
import type { Leniency, Question } from '@teneffus/questions';

/** All of a set but its questions. */
export type Details = SetDetails & Leniency;

/** What was done to a set since it was last saved. It grows with the edits, not with the set. */
export interface Changes {
  details: { before: Details; after: Details };
  /** `before` is null for an added row, and `after` for a deleted one. */
  rows: { id: string; before: Question | null; after: Question | null }[];
  /** Each added or moved row with the row that it follows, which is null at the top. In the set's order. */
  places: { id: string; follows: string | null }[];
}

export function detailsOf(set: SetDetails & Partial<Leniency>): Details {
  const { title, language, grade, subject, forgivesLetters = false, forgivesSlip = false } = set;
  return { title, language, grade, subject, forgivesLetters, forgivesSlip };
}

export function draftOf(set: SetDraft): SetDraft {
  return { ...detailsOf(set), questions: set.questions };
}

/** How many rows are untouched at the top, and how many at the foot. After a keystroke, that is all but one. */
function untouchedEnds(before: Question[], after: Question[]): [top: number, foot: number] {
  const shorter = Math.min(before.length, after.length);
  let [top, foot] = [0, 0];
  while (top < shorter && before[top] === after[top]) top++;
  while (top + foot < shorter && before.at(-1 - foot) === after.at(-1 - foot)) foot++;
  return [top, foot];
}

export function changesBetween(saved: SetDraft, edited: SetDraft): Changes {
  const [top, foot] = untouchedEnds(saved.questions, edited.questions);
  const between = ({ questions }: SetDraft) => questions.slice(top, questions.length - foot);
  const [oldRows, newRows] = [between(saved), between(edited)];

  const savedRows = new Map(oldRows.map((row, index) => [row.id, { row, index }]));
  const editedIds = new Set(newRows.map(({ id }) => id));
  const unmoved = longestRisingRun(newRows.flatMap(({ id }) => savedRows.get(id)?.index ?? []));

  const written = newRows
    .filter((row) => savedRows.get(row.id)?.row !== row)
    .map((after) => ({ id: after.id, before: savedRows.get(after.id)?.row ?? null, after }));
  const deleted = oldRows
    .filter(({ id }) => !editedIds.has(id))
    .map((before) => ({ id: before.id, before, after: null }));

  return {
    details: { before: detailsOf(saved), after: detailsOf(edited) },
    rows: [...written, ...deleted],
    places: newRows.flatMap(({ id }, index) =>
      unmoved.has(savedRows.get(id)?.index ?? -1) ? [] : { id, follows: edited.questions[top + index - 1]?.id ?? null },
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
