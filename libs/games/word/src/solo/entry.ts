import { searchKey, type Language } from '@teneffus/questions';
import { spell } from '../letters';
import type { TileView } from '../view';

/** Her keys, laid into the tiles. It is made from the open letters alone, so it gives nothing away. */
export interface Entry {
  /** For each tile, the key that landed on it. */
  keys: (string | null)[];
  /** The closed tile that fills next. Null once all are full. */
  cursor: number | null;
  /** Whether the tiles show all that she wrote. Another accepted answer may be longer, or hold other marks. */
  fits: boolean;
}

/** `follow`: a key that repeats the next open letter lands on it. `skip`: keys land on closed tiles only. */
export type OpenLetters = 'follow' | 'skip';

/** She never has to type an open letter, a space or a hyphen, and it does no harm if she does. */
export function layOut(written: string, tiles: readonly TileView[], language: Language, open: OpenLetters): Entry {
  const keys = tiles.map((): string | null => null);
  let next = 0;
  let fits = true;
  const firstFromNext = (isWanted: (tile: TileView) => boolean) =>
    tiles.findIndex((tile, place) => place >= next && isWanted(tile));

  for (const { text, isLetter } of spell(written, language)) {
    if (!isLetter) {
      fits &&= text === ' ' || tiles.some((tile) => shows(tile, text));
      continue;
    }
    const nextLetter = firstFromNext(({ kind }) => kind === 'letter');
    const place = open === 'follow' && shows(tiles[nextLetter], text) ? nextLetter : firstFromNext(isClosed);
    if (place < 0) return { keys, cursor: null, fits: false };
    keys[place] = text;
    next = place + 1;
  }
  const cursor = firstFromNext(isClosed);
  return { keys, cursor: cursor < 0 ? null : cursor, fits };
}

/** What the tiles spell, without those that are still empty. */
export function wordIn(tiles: readonly TileView[], { keys }: Entry): string {
  return tiles.map(({ text }, place) => text ?? keys[place] ?? '').join('');
}

export const isClosed = ({ text }: TileView) => text === null;

/** Loosely, so that `A` repeats an open `Â`, and `'` an open `’`. */
const shows = (tile: TileView | undefined, key: string) => searchKey(tile?.text ?? '') === searchKey(key);
