import type { PupilName } from '@teneffus/contracts';
import { comparisonKey } from '@teneffus/questions';

/** `Ali Ak.` could be Ali Ak too. */
const keyOf = (name: string) => comparisonKey(name.replace(/\.$/, ''), 'tr');
const wholeName = ({ firstName, lastName }: PupilName) => `${firstName} ${lastName}`.trim();

/** Her first name, and then with ever more of her surname. */
function formsOf(pupil: PupilName): string[] {
  const letters = Array.from(pupil.lastName);
  const starts = letters.slice(1).map((_, place) => letters.slice(0, place + 1).join(''));
  return [pupil.firstName, ...starts.map((start) => `${pupil.firstName} ${start.trim()}.`), wholeName(pupil)];
}

/** What a board calls each pupil: the shortest form of her name that is no form of another's, or else with her number. */
export function shortNames(pupils: readonly PupilName[]): string[] {
  const bearers = new Map<string, number>();
  for (const pupil of pupils) {
    for (const key of new Set(formsOf(pupil).map(keyOf))) bearers.set(key, (bearers.get(key) ?? 0) + 1);
  }
  return pupils.map((pupil) => {
    const own = formsOf(pupil).find((form) => bearers.get(keyOf(form)) === 1);
    if (own) return own;
    const whole = wholeName(pupil);
    const hasNamesake =
      !pupil.lastName || pupils.some((other) => other !== pupil && keyOf(wholeName(other)) === keyOf(whole));
    return hasNamesake && pupil.number ? `${whole} (${pupil.number})` : whole;
  });
}
