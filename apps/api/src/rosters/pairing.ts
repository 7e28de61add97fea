import type { PupilName } from '@teneffus/contracts';
import { numberKey } from '@teneffus/contracts/pupil-fields';
import { isRightAnswer, searchKey } from '@teneffus/questions';
import type { PupilRow } from '../classes/class.entities';

/** A row of the list. `classId` is null for a class that is yet to be made. */
export interface Listed extends PupilName {
  classId: string | null;
}

export interface Pair {
  stored: PupilRow;
  /** Otherwise they are taken for two children until the teacher says that they are one. */
  isSure: boolean;
}

interface Rule {
  keyOf(pupil: Listed): string;
  fits?(listed: Listed, stored: PupilRow): boolean;
  isSure(listed: Listed, stored: PupilRow): boolean;
}

const wholeName = ({ firstName, lastName }: PupilName) => `${firstName} ${lastName}`.trim();
const wordsOf = (name: string) => searchKey(name).split(/[ -]/).filter(Boolean);
const nameKey = (pupil: PupilName) => wordsOf(wholeName(pupil)).sort().join(' ');

/** A name that gained or lost a word, or had one letter wrong. */
function isAlike(a: PupilName, b: PupilName): boolean {
  const isWithin = (part: PupilName, whole: PupilName) =>
    wordsOf(wholeName(part)).every((word) => wordsOf(wholeName(whole)).includes(word));
  const judging = { language: 'tr', forgivesLetters: true, forgivesSlip: true } as const;
  const isSlip = isRightAnswer({ type: 'text', prompt: '', answers: [wholeName(a)] }, wholeName(b), judging);
  return isSlip || isWithin(a, b) || isWithin(b, a);
}

const byNumber = ({ number }: Listed) => numberKey(number);
const byBoth = (pupil: Listed) => pupil.number && `${byNumber(pupil)} ${nameKey(pupil)}`;
const inClass = (keyOf: Rule['keyOf']) => (pupil: Listed) => keyOf(pupil) && `${pupil.classId ?? ''} ${keyOf(pupil)}`;
const always = () => true;

/** The surest first. Each pairs only those whom the ones before it left over. */
const rulesFor = (importedClassIds: ReadonlySet<string | null>): Rule[] => [
  { keyOf: inClass(byBoth), isSure: always },
  { keyOf: byBoth, isSure: always },
  { keyOf: inClass(nameKey), isSure: always },
  { keyOf: inClass(byNumber), fits: isAlike, isSure: always },
  { keyOf: byNumber, fits: isAlike, isSure: always },
  // Two classes may each have a child of one name. It is the same child if her own class no longer lists her.
  {
    keyOf: nameKey,
    fits: (listed, stored) => listed.number === '' || stored.number === '',
    isSure: (_, stored) => stored.leftAt === null && importedClassIds.has(stored.classId),
  },
  // A school gives a leaver's number to a newcomer. But a child's surname may change, too.
  { keyOf: inClass(byNumber), isSure: () => false },
];

/** Finds each listed pupil among the stored ones, of whom each is found at most once. */
export function pairUp(listed: readonly Listed[], stored: readonly PupilRow[]): Map<Listed, Pair> {
  const pairs = new Map<Listed, Pair>();
  const free = new Set([...stored].sort((a, b) => Number(a.leftAt !== null) - Number(b.leftAt !== null)));

  for (const rule of rulesFor(new Set(listed.map(({ classId }) => classId)))) {
    const byKey = new Map<string, PupilRow[]>();
    for (const pupil of free) {
      const key = rule.keyOf(pupil);
      if (key) byKey.set(key, [...(byKey.get(key) ?? []), pupil]);
    }
    for (const row of listed.filter((one) => !pairs.has(one))) {
      const found = byKey.get(rule.keyOf(row))?.find((pupil) => free.has(pupil) && (rule.fits?.(row, pupil) ?? true));
      if (!found) continue;
      free.delete(found);
      pairs.set(row, { stored: found, isSure: rule.isSure(row, found) });
    }
  }
  return pairs;
}
