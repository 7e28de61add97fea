import type { PupilName } from '@teneffus/contracts';
import { searchKey } from '@teneffus/questions';

const spaced = (...parts: string[]) => parts.filter(Boolean).join(' ');
const wholeName = ({ firstName, lastName }: PupilName) => spaced(firstName, lastName);

/** Her first name, and only as much more as tells her from the others: `Ece`, `Ece K.`, `Ece Ka.`, `Ece Kaya (17)`. */
export function shortName(pupil: PupilName, schoolClass: readonly PupilName[]): string {
  const alike = (part: (name: PupilName) => string, among: readonly PupilName[]) =>
    among.filter((other) => searchKey(part(other)) === searchKey(part(pupil)));

  const namesakes = alike(({ firstName }) => firstName, schoolClass);
  const hasNamesake =
    namesakes.length > 1 || schoolClass.some((other) => other !== pupil && wholeName(other) === pupil.firstName);
  if (!hasNamesake) return pupil.firstName;

  const twins = alike(wholeName, schoolClass);
  if (twins.length > 1) return `${wholeName(pupil)} (${pupil.number || `#${twins.indexOf(pupil) + 1}`})`;

  for (let length = 1; length < Array.from(pupil.lastName).length; length++) {
    const start = ({ lastName }: PupilName) => Array.from(lastName).slice(0, length).join('');
    if (alike(start, namesakes).length === 1) return `${spaced(pupil.firstName, start(pupil))}.`;
  }
  return wholeName(pupil);
}
