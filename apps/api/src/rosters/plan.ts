import { isDeepStrictEqual } from 'node:util';
import { isDistinct, MAX_PUPILS_PER_CLASS } from '@teneffus/contracts';
import type { ClassPlan, ImportRoster, PupilName, RosterChange } from '@teneffus/contracts';
import { numberKey } from '@teneffus/contracts/pupil-fields';
import type { ClassRow, PupilRow } from '../classes/class.entities';
import { classKey } from '../games/class-key';
import { pairUp, type Listed, type Pair } from './pairing';

/** What the school holds now. */
export interface Present {
  /** Every class that is not archived. */
  classes: ClassRow[];
  herClassIds: ReadonlySet<string>;
  /** Those of her classes, also the ones who have left. */
  pupils: PupilRow[];
}

interface ClassList extends Pick<ClassPlan, 'name' | 'classId' | 'refusal'> {
  listed: Listed[];
}

const nameOf = ({ number, firstName, lastName }: PupilName): PupilName => ({ number, firstName, lastName });
const numbersOf = (pupils: readonly PupilName[]) => pupils.map(({ number }) => numberKey(number)).filter(Boolean);

/** `5/A` and `5-a` in one request are one list. */
function listsOf({ classes }: ImportRoster, present: Present): ClassList[] {
  const lists = new Map<string, ClassList>();
  for (const { name, pupils } of classes) {
    const key = classKey(name);
    const row = present.classes.find(({ nameKey }) => nameKey === key);
    const classId = row && present.herClassIds.has(row.id) ? row.id : null;
    const listed = [...(lists.get(key)?.listed ?? []), ...pupils.map((pupil) => ({ ...pupil, classId }))];
    const refusal = row && !classId ? 'not-hers' : isDistinct(numbersOf(listed)) ? null : 'number-taken';
    lists.set(key, { name: row?.name ?? name, classId, refusal, listed });
  }
  return [...lists.values()];
}

class Planner {
  private readonly pairs: Map<Listed, Pair>;
  /** The stored pupils who are in a list. */
  private readonly found = new Set<PupilRow>();
  private readonly leaving: Set<string>;

  constructor(
    lists: readonly ClassList[],
    { verdicts, leaving }: ImportRoster,
    private readonly present: Present,
  ) {
    this.leaving = new Set(leaving);
    this.pairs = pairUp(
      lists.flatMap(({ refusal, listed }) => (refusal ? [] : listed)),
      present.pupils,
    );
    const said = new Map(verdicts.map(({ pupilId, isSame }) => [pupilId, isSame]));
    for (const { stored, isSure } of this.pairs.values()) {
      if (said.get(stored.id) ?? isSure) this.found.add(stored);
    }
  }

  planOf({ listed, ...head }: ClassList): ClassPlan {
    if (head.refusal) return { ...head, unchanged: 0, changes: [], unlisted: [] };
    const others = this.present.pupils.filter(
      (pupil) => pupil.classId === head.classId && pupil.leftAt === null && !this.found.has(pupil),
    );
    const taken = new Set(numbersOf(listed));
    const unlisted = others.map((pupil) => {
      const leaves = this.leaving.has(pupil.id);
      return { ...nameOf(pupil), id: pupil.id, leaves, losesNumber: !leaves && taken.has(numberKey(pupil.number)) };
    });
    for (const number of numbersOf(unlisted.filter(({ leaves }) => !leaves))) taken.add(number);
    const changes = listed.flatMap((row) => this.changeOf(row, taken) ?? []);
    return { ...head, unchanged: listed.length - changes.length, changes, unlisted };
  }

  private changeOf(row: Listed, taken: Set<string>): RosterChange | null {
    const was = this.pairs.get(row)?.stored;
    if (!was) return { kind: 'added', pupil: nameOf(row), stored: null };
    const className = this.present.classes.find(({ id }) => id === was.classId)?.name ?? '';
    const stored = { ...nameOf(was), id: was.id, className };
    if (!this.found.has(was)) return { kind: 'added', pupil: nameOf(row), stored };

    const pupil = { ...nameOf(row), number: keptNumber(row.number, was.number, taken) };
    if (was.classId !== row.classId) return { kind: 'moved', pupil, stored };
    if (was.leftAt) return { kind: 'returned', pupil, stored };
    return isDeepStrictEqual(pupil, nameOf(was)) ? null : { kind: 'updated', pupil, stored };
  }
}

/** A list that lacks her number, or only its leading zeros, does not take them from her. */
function keptNumber(listed: string, stored: string, taken: Set<string>): string {
  const key = numberKey(stored);
  if (listed !== '') return numberKey(listed) === key && stored.length > listed.length ? stored : listed;
  if (taken.has(key)) return '';
  taken.add(key);
  return stored;
}

const sizeOf = ({ unchanged, changes, unlisted }: ClassPlan) =>
  unchanged + changes.length + unlisted.filter(({ leaves }) => !leaves).length;

export function planImport(request: ImportRoster, present: Present): ClassPlan[] {
  const lists = listsOf(request, present);
  // Refusing one class keeps pupils from moving to it, which may fill another.
  for (;;) {
    const planner = new Planner(lists, request, present);
    const planned = lists.map((list) => ({ list, plan: planner.planOf(list) }));
    const overfull = planned.filter(({ plan }) => sizeOf(plan) > MAX_PUPILS_PER_CLASS);
    if (overfull.length === 0) return planned.map(({ plan }) => plan);
    for (const { list } of overfull) list.refusal = 'class-full';
  }
}
