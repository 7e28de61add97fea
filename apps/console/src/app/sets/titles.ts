import { MAX_TITLE_LENGTH } from '@teneffus/contracts';
import { cleanLine } from '@teneffus/questions';

/** Cleaned again after the cut, which may have split an emoji. */
const fit = (title: string, length: number) => cleanLine(cleanLine(title).slice(0, length));

export function titleWithSuffix(title: string, suffix: string): string {
  return `${fit(title, MAX_TITLE_LENGTH - suffix.length - 1)} ${suffix}`;
}
