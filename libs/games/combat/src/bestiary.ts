import type { Foe } from './setup';

/** A whole enemy is kept, so the bestiary still shows it when the table has moved on. */
export interface Beaten {
  foe: Foe;
  wins: number;
}

export function withWin(bestiary: readonly Beaten[], foe: Foe): Beaten[] {
  // Another table may give the same id to another enemy.
  const known = bestiary.find((entry) => entry.foe.id === foe.id && entry.foe.name === foe.name);
  const entry = { foe, wins: (known?.wins ?? 0) + 1 };
  return known ? bestiary.map((old) => (old === known ? entry : old)) : [...bestiary, entry];
}
