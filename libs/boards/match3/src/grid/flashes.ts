import { colourOf, FLAVOURS, multiplierAt, type Blast, type Cleared } from '@teneffus/games/match3';
import { faceText, type Faces } from '../candy/faces';
import { pieceAt, type Scene } from '../playback/scene';

/** Something that shows once over the board, centred on `x` and `y`. Lengths are in cells. */
export interface Flash {
  kind: 'burst' | 'row' | 'column' | 'square' | 'ray' | 'points';
  x: number;
  y: number;
  size?: number;
  turn?: number;
  hue?: string;
  text?: string;
  note?: string;
}

/** Past this, bursts only hide each other, and slow an old board. */
const MAX_BURSTS = 16;

export function flashesFor({ cells, blasts, points, chain }: Cleared, before: Scene, faces: Faces): Flash[] {
  const centreOf = (cell: number) => ({ x: (cell % before.width) + 0.5, y: Math.floor(cell / before.width) + 0.5 });
  const candyAt = (cell: number) => pieceAt(before, cell)?.candy ?? 0;
  const hueAt = (cell: number) => (faces(0) ? undefined : FLAVOURS[colourOf(candyAt(cell))]?.hex);

  const flashesOf = (blast: Blast): Flash[] => {
    const centre = centreOf(blast.cell);
    if (blast.kind !== 'colour')
      return [{ kind: blast.kind, ...centre, size: 2 * blast.reach + 1, hue: hueAt(blast.cell) }];
    return blast.targets.map((target) => {
      const [across, down] = [centreOf(target).x - centre.x, centreOf(target).y - centre.y];
      return {
        kind: 'ray',
        ...centre,
        size: Math.hypot(across, down),
        turn: Math.atan2(down, across),
        hue: hueAt(target),
      };
    });
  };

  // In number mode the value is named, so that a lucky match teaches too.
  const [first = 0, second = first] = cells;
  const value = blasts.length === 0 ? faces(candyAt(first)) : undefined;
  const note = [value && `= ${faceText(value)}`, chain > 1 && `×${multiplierAt(chain)}`].filter(Boolean).join(' · ');
  const { x, y } = centreOf(second);
  return [
    ...cells.slice(0, MAX_BURSTS).map((cell): Flash => ({ kind: 'burst', ...centreOf(cell), hue: hueAt(cell) })),
    ...blasts.flatMap(flashesOf),
    {
      kind: 'points',
      x: Math.min(Math.max(x, 1.2), before.width - 1.2),
      y: Math.max(y, 1.2),
      text: `+${points}`,
      note,
    },
  ];
}
