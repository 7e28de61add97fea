// A game in one HTML file: what the console puts into the player's template.
import type { EnemyTable } from '@teneffus/games/combat';
import type { Level } from '@teneffus/games/match3';
import type { Language, PlaySet } from '@teneffus/questions';

export const ONE_FILE_GAMES = ['word', 'quiz', 'battle', 'candy'] as const;
export type OneFileGame = (typeof ONE_FILE_GAMES)[number];

/** Where the contents go. Raise its number with any change to `OneFile`, so that an old console refuses a new template. */
export const ONE_FILE_SLOT = '__CONTENTS_1__';

export interface OneFile {
  /** New with each download. The file's saved games are stored under it. */
  id: string;
  game: OneFileGame;
  /** Of the screens, until somebody switches. */
  language: Language;
  /** Null for the candy game, and for a battle of sums. */
  set: PlaySet | null;
  /** `data:` addresses, by the picture's id. */
  pictures: Record<string, string>;
  enemies: EnemyTable | null;
  levels: Level[] | null;
}
