import { layOutTiles } from './tile-layout';

const BOARD = { width: 1840, height: 270 };
const PHONE = { width: 370, height: 170 };

function linesOf(answer, box, smallest = 0) {
  const tiles = Array.from(answer, (text) => ({ kind: text === ' ' ? 'mark' : 'letter', text }));
  return layOutTiles(tiles, box, smallest).lines.map((line) => line.map((index) => answer[index]).join(''));
}

describe('layOutTiles', () => {
  it('keeps a word on one line', () => {
    expect(linesOf('CUMHURİYET', PHONE)).toEqual(['CUMHURİYET']);
    expect(linesOf('ELEKTROENSEFALOGRAFİ', BOARD)).toEqual(['ELEKTROENSEFALOGRAFİ']);
  });

  it('breaks at a space only where that gives larger tiles', () => {
    expect(linesOf('PAMUK ŞEKER', BOARD)).toEqual(['PAMUK ŞEKER']);
    expect(linesOf('PAMUK ŞEKER', PHONE)).toEqual(['PAMUK', 'ŞEKER']);
  });

  it('cuts a word that would be too small to read, and loses no letter', () => {
    const lines = linesOf('ANTIDISESTABLISHMENTARIANISM', PHONE);
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.join('')).toBe('ANTIDISESTABLISHMENTARIANISM');
  });

  it('cuts a long word above a keyboard, where it is asked for a smallest tile', () => {
    const box = { width: 348, height: 100 };
    expect(linesOf('ELEKTROENSEFALOGRAFİ', box)).toHaveLength(1);
    expect(linesOf('ELEKTROENSEFALOGRAFİ', box, 26)).toEqual(['ELEKTROENS', 'EFALOGRAFİ']);
    expect(linesOf('CUMHURİYET', box, 26)).toEqual(['CUMHURİYET']);
  });
});
