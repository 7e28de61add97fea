import type { SetDraft } from '@teneffus/contracts';
import { cleanLine, cleanText, type Question, type QuestionContent } from '@teneffus/questions';
import { answerPartOf } from './answers';
import { detailsOf, type Changes, type Details } from './changes';
import { blankRow, withChange } from './rows';

export type Side = 'mine' | 'theirs';

/** One thing that both sides changed, each in its own way. A null row was deleted. */
export type Collision =
  | { kind: 'detail'; field: keyof Details; mine: Details; theirs: Details }
  | { kind: 'row'; mine: Question | null; theirs: Question | null };

export interface Merge {
  draft: SetDraft;
  collisions: Collision[];
}

/** Replays changes on a set that has moved on. Where the two collide, `winner` decides; all else is kept from both. */
export function merge(changeLists: Changes[], theirs: SetDraft, winner: Side): Merge {
  const collisions: Collision[] = [];
  const draft = changeLists.reduce(
    (set, changes) => ({
      ...mergeDetails(changes.details, detailsOf(set), winner, collisions),
      questions: arrange(mergeRows(changes.rows, set.questions, winner, collisions), changes.places),
    }),
    theirs,
  );
  return { draft, collisions };
}

/** The pieces of a row that merge on their own. One side's choices with the other's key would be a wrong question. */
const PIECES: ((row: Question) => Partial<QuestionContent>)[] = [
  answerPartOf,
  ({ prompt }) => ({ prompt }),
  ({ picture }) => ({ picture: picture && { id: picture.id, alt: picture.alt } }),
  ({ explanation }) => ({ explanation }),
  ({ tags }) => ({ tags }),
  ({ seconds }) => ({ seconds }),
];

/** The server tidies what it is sent, so values that differ only in spacing are the same. */
function fingerprint(value: unknown): string {
  return JSON.stringify([value], (key, part: unknown) => {
    if (typeof part !== 'string') return part;
    return key === 'prompt' || key === 'explanation' ? cleanText(part) : cleanLine(part);
  });
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b) || fingerprint(a) === fingerprint(b);

function sameRow(a: Question | null, b: Question | null): boolean {
  if (!a || !b || a === b) return a === b;
  return PIECES.every((pieceOf) => isSame(pieceOf(a), pieceOf(b)));
}

export function isSameDraft(a: SetDraft, b: SetDraft): boolean {
  return (
    isSame(detailsOf(a), detailsOf(b)) &&
    a.questions.length === b.questions.length &&
    a.questions.every((row, index) => row.id === b.questions[index]?.id && sameRow(row, b.questions[index]))
  );
}

function choose<Value>(before: Value, mine: Value, theirs: Value, winner: Side) {
  if (isSame(mine, before)) return { value: theirs, collides: false };
  const collides = !isSame(theirs, before) && !isSame(theirs, mine);
  return { value: collides && winner === 'theirs' ? theirs : mine, collides };
}

function mergeDetails({ before, after }: Changes['details'], theirs: Details, winner: Side, found: Collision[]) {
  const pick = <Field extends keyof Details>(field: Field): Details[Field] => {
    const { value, collides } = choose(before[field], after[field], theirs[field], winner);
    if (collides) found.push({ kind: 'detail', field, mine: after, theirs });
    return value;
  };
  return {
    title: pick('title'),
    language: pick('language'),
    grade: pick('grade'),
    subject: pick('subject'),
    forgivesLetters: pick('forgivesLetters'),
    forgivesSlip: pick('forgivesSlip'),
  };
}

function mergeRows(changed: Changes['rows'], theirRows: Question[], winner: Side, found: Collision[]) {
  const rows = new Map(theirRows.map((row) => [row.id, row]));
  for (const { id, before, after: mine } of changed) {
    const theirs = rows.get(id) ?? null;
    const { row, collides } = mergeRow(before, mine, theirs, winner);
    if (collides) found.push({ kind: 'row', mine, theirs });
    if (row) rows.set(id, row);
    else rows.delete(id);
  }
  return rows;
}

function mergeRow(before: Question | null, mine: Question | null, theirs: Question | null, winner: Side) {
  if (sameRow(before, theirs) || sameRow(mine, theirs)) return { row: mine, collides: false };
  if (sameRow(before, mine)) return { row: theirs, collides: false };
  if (!mine || !theirs) return { row: winner === 'mine' ? mine : theirs, collides: true };

  const base = before ?? blankRow(mine.id);
  const chosen = PIECES.map((pieceOf) => choose(pieceOf(base), pieceOf(mine), pieceOf(theirs), winner));
  return {
    row: chosen.reduce((row, { value }) => withChange(row, value), theirs),
    collides: chosen.some(({ collides }) => collides),
  };
}

/** Keeps their order, and puts each row that was added or moved here after the row that it followed. */
function arrange(rows: Map<string, Question>, places: Changes['places']): Question[] {
  const placed = new Set(places.map(({ id }) => id));
  const followerOf = new Map(places.map(({ id, follows }) => [follows, id]));
  const order = new Set<string>();
  const addFrom = (first: string | undefined) => {
    for (let id = first; id !== undefined && !order.has(id); id = followerOf.get(id)) order.add(id);
  };

  addFrom(followerOf.get(null));
  for (const id of rows.keys()) if (!placed.has(id)) addFrom(id);
  // What followed a row that the other side deleted goes to the end.
  for (const id of placed) addFrom(id);
  return [...order].flatMap((id) => rows.get(id) ?? []);
}
