import type { PupilName } from '@teneffus/contracts';
import { comparisonKey } from '@teneffus/questions';

/** `Ali Ak.` could be Ali Ak too. */
const keyOf = (name: string) => comparisonKey(name.replace(/\.$/, ''), 'tr');

/** From her first name, through ever more of her surname, to her number. */
function formsOf({ firstName, lastName, number }: PupilName): string[] {
  const letters = Array.from(lastName);
  const whole = `${firstName} ${lastName}`.trim();
  const cut = letters.slice(1).map(
    (_, place) =>
      `${firstName} ${letters
        .slice(0, place + 1)
        .join('')
        .trim()}.`,
  );
  return [firstName, ...cut, whole, number ? `${whole} (${number})` : whole];
}

/** What a board calls each pupil: the shortest form of her name that is no form of another's. */
export function shortNames(pupils: readonly PupilName[]): string[] {
  const forms = pupils.map(formsOf);
  const bearers = new Map<string, number>();
  for (const own of forms) for (const key of new Set(own.map(keyOf))) bearers.set(key, (bearers.get(key) ?? 0) + 1);
  return forms.map((own) => own.find((form) => bearers.get(keyOf(form)) === 1) ?? own.at(-1) ?? '');
}
