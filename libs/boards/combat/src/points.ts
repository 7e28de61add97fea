import { ONE_POINT } from '@teneffus/games/combat';
import { writeNumber, type Language } from '@teneffus/questions';

/** Rounded up, so that nobody who still stands is shown at 0. */
export const wholePoints = (hundredths: number) => Math.ceil(hundredths / ONE_POINT);

/** Small amounts keep a decimal: a strike of 0.4 is not nothing. */
export function writeAmount(hundredths: number, language: Language): string {
  const points = hundredths / ONE_POINT;
  return writeNumber(String(points < 10 ? Math.max(0.1, Math.round(points * 10) / 10) : Math.round(points)), language);
}
