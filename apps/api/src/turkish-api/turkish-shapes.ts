import type { TurkishBoard, TurkishCandy, TurkishLayout, TurkishLevel } from '@teneffus/contracts';
import { BLOCK, BLOCKED, cellsMarked, FLAVOURS, JELLY, match3Game, widthOf } from '@teneffus/games/match3';
import type { Level } from '@teneffus/games/match3';

const SHAPES = { round: 'daire', square: 'kare', diamond: 'elmas' };

export const CANDIES: TurkishCandy[] = FLAVOURS.map(({ name, hex, shape }, id) => ({
  id,
  ad: name.tr,
  renk: hex,
  sekil: SHAPES[shape],
}));

function jellyOf(level: Level): string[] {
  return cellsMarked(level, JELLY).map((cell) => `${Math.floor(cell / widthOf(level))}:${cell % widthOf(level)}`);
}

export function outlineOf(level: Level): TurkishLevel {
  return {
    id: level.id,
    ad: level.name.tr,
    satir: level.layout.length,
    sutun: widthOf(level),
    hamle: level.moves,
    yildizlar: level.stars,
    hedefler: level.goals.map((goal) => {
      if (goal.type === 'jelly') return { tip: 'jel', adet: jellyOf(level).length };
      return { tip: goal.type, ...(goal.type === 'collect' && { renk: goal.colour }), adet: goal.count };
    }),
  };
}

export function layoutOf(level: Level): TurkishLayout {
  const tahtaDuzeni = level.layout.map((row) => Array.from(row, (mark) => (mark === BLOCKED ? 'block' : 'normal')));
  return { ...outlineOf(level), tahtaDuzeni, jel: jellyOf(level) };
}

export function dealtBoardOf(level: Level, seed: number): TurkishBoard {
  const { width, cells } = match3Game.start({ level }, seed).board;
  const tahta = level.layout.map((_, row) =>
    cells.slice(row * width, (row + 1) * width).map((candy) => (candy === BLOCK ? null : candy)),
  );
  return { levelId: level.id, tahta, jel: jellyOf(level) };
}
