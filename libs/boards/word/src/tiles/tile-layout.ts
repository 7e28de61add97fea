import type { TileView } from '@teneffus/games/word';
import type { Size } from '@teneffus/ui';

export interface TileLayout {
  /** Indexes into the tiles, line by line. */
  lines: number[][];
  /** A tile's width in pixels. */
  size: number;
}

// A tile's share of a line, with its gap, in tile widths.
const PITCH = { across: 1.1, down: 1.3 };
/** A word is cut in two only when that makes its tiles this many times larger. */
const WORTH_A_CUT = 2.2;
/** Likewise for taking another line at a space. */
const WORTH_A_LINE = 1.15;

/** Breaks an answer into the lines that give the largest tiles in a box. Below `smallest`, any cut is worth it. */
export function layOutTiles(tiles: readonly TileView[], box: Size, smallest = 0): TileLayout {
  const layout = bestLayout(tiles, box, WORTH_A_CUT);
  return layout.size < smallest ? bestLayout(tiles, box, WORTH_A_LINE) : layout;
}

function bestLayout(tiles: readonly TileView[], box: Size, worthACut: number): TileLayout {
  const words = splitIntoWords(tiles);
  const longestWord = Math.max(...words.map((word) => word.length));
  let best = { lines: [] as number[][], size: 0, merit: -1 };

  for (let columns = tiles.length; columns > 0; columns--) {
    const lines = wrap(words, columns);
    const size = Math.min(box.width / (columns * PITCH.across), box.height / (lines.length * PITCH.down));
    const merit = size / WORTH_A_LINE ** lines.length / (columns < longestWord ? worthACut / WORTH_A_LINE : 1);
    if (merit > best.merit) best = { lines, size, merit };
  }
  return { lines: best.lines, size: Math.floor(best.size) };
}

function splitIntoWords(tiles: readonly TileView[]): number[][] {
  const words: number[][] = [[]];
  for (const [index, { text }] of tiles.entries()) {
    if (text === ' ') words.push([]);
    else words.at(-1)?.push(index);
  }
  return words;
}

function wrap(words: number[][], columns: number): number[][] {
  const lines: number[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && line.length + 1 + word.length <= columns) {
      const space = (word[0] ?? 0) - 1;
      line.push(space, ...word);
    } else {
      for (let start = 0; start < word.length; start += columns) lines.push(word.slice(start, start + columns));
    }
  }
  return lines;
}
