/** A place is drawn on a 160 by 100 canvas, whose ground begins at 72. */
export interface Place {
  sky: [top: string, horizon: string];
  /** The sun or the moon. */
  orb?: { x: number; y: number; r: number; colour: string };
  /** Back to front. */
  shapes: [path: string, colour: string][];
  ground: [far: string, near: string];
  /** What floats in the air. */
  motes: string;
}

const repeat = (xs: number[], draw: (x: number, turn: number) => string) => xs.map(draw).join('');
const disc = (x: number, y: number, r: number, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0`;
const cloud = (x: number, y: number, size: number) =>
  disc(x, y, size) +
  disc(x - size * 1.2, y + size * 0.4, size * 0.7) +
  disc(x + size * 1.3, y + size * 0.3, size * 0.8) +
  disc(x, y + size * 0.7, size * 2.2, size * 0.5);
const spike = (x: number, y: number, width: number, height: number) =>
  `M${x - width} ${y}l${width} ${-height}l${width} ${height}z`;
const pine = (x: number, y: number, size: number) =>
  spike(x, y, size * 0.36, size * 0.55) +
  spike(x, y - size * 0.28, size * 0.29, size * 0.48) +
  spike(x, y - size * 0.55, size * 0.2, size * 0.45);
const blade = (x: number, y: number, height: number, lean: number) =>
  `M${x - 1} ${y}q${lean - 3} ${-height / 2} ${lean + 1} ${-height}q${3 - lean} ${height / 2} ${1 - lean} ${height}z`;
const crystal = (x: number, y: number, width: number, height: number, lean: number) =>
  `M${x - width / 2} ${y}l${lean - width / 2} ${-height * 0.7}l${width + lean / 3} ${-height * 0.3}l${width - lean / 3} ${height * 0.35}L${x + width / 2} ${y}z`;
const tower = (x: number, top: number, width: number) => `M${x - width} 72V${top}h${2 * width}V72z`;

export const PLACES: readonly Place[] = [
  {
    sky: ['#3aa5f5', '#cdf1ff'],
    orb: { x: 118, y: 34, r: 9, colour: '#fff3a8' },
    shapes: [
      [cloud(30, 32, 5) + cloud(78, 22, 4) + cloud(142, 44, 4), '#fff'],
      ['M0 62Q28 42 62 60T124 54T160 58V80H0z', '#9bdc78'],
      ['M0 70Q44 54 86 68T160 62V80H0z', '#6cc75a'],
      [repeat([20, 70, 136], (x) => `M${x - 0.8} 68v-8h1.6v8z`), '#7a5230'],
      [repeat([20, 70, 136], (x) => disc(x, 56, 5) + disc(x - 3.5, 59, 3.4) + disc(x + 3.5, 59, 3.4)), '#3ea552'],
    ],
    ground: ['#5fbf4e', '#2f8f42'],
    motes: '#fffbe0',
  },
  {
    sky: ['#0d4a4c', '#8fdc9c'],
    shapes: [
      [repeat([4, 22, 41, 58, 78, 97, 116, 134, 154], (x, turn) => pine(x, 74, 40 + (turn % 3) * 7)), '#3f9672'],
      ['M52 0h14L38 74H12zM104 0h8L92 74H74z', '#ffffd022'],
      [repeat([-2, 30, 84, 128, 160], (x, turn) => pine(x, 76, 52 + (turn % 2) * 14)), '#1b6350'],
    ],
    ground: ['#2d7a45', '#123f2e'],
    motes: '#eaff7a',
  },
  {
    sky: ['#2c2a55', '#93b58b'],
    orb: { x: 52, y: 32, r: 10, colour: '#eaf5c8' },
    shapes: [
      ['M0 64Q20 52 44 62T96 60T160 60V80H0z', '#55786a'],
      [
        'M124 74l2-26-12-10 1-2 12 7 1-16h2l1 12 10-8 1 2-10 12 2 29zM22 74l1-18-8-8 1-1 8 5 1-11h2v14l8-6 1 1-8 9 1 15z',
        '#2b3b45',
      ],
      [disc(50, 66, 44, 3) + disc(126, 58, 38, 2.5), '#ffffff30'],
      [
        repeat([6, 10, 13, 66, 70, 74, 146, 150, 155], (x, turn) =>
          blade(x, 76, 14 + (turn % 3) * 4, (turn % 3) * 2 - 2),
        ),
        '#2f5a3c',
      ],
    ],
    ground: ['#4b7f62', '#1f3d3c'],
    motes: '#b6ffd9',
  },
  {
    sky: ['#f2734a', '#ffe39a'],
    orb: { x: 84, y: 42, r: 15, colour: '#fff6c9' },
    shapes: [
      [spike(36, 70, 24, 30) + spike(62, 70, 14, 17) + spike(134, 70, 18, 22), '#e39a4c'],
      ['M36 40l24 30H42zM62 53l14 17H66zM134 48l18 22h-13z', '#bf7436'],
      ['M0 68Q30 60 64 70T160 64V80H0z', '#f3bd66'],
    ],
    ground: ['#f0b75c', '#c9803a'],
    motes: '#fff0c2',
  },
  {
    sky: ['#25c4e6', '#0a4f9e'],
    shapes: [
      ['M30 0h16L26 74H4zM76 0h10L82 74H62zM120 0h16l10 74h-24z', '#ffffff1f'],
      ['M0 66Q14 50 30 64T70 62T116 64T160 56V80H0z', '#0d4488'],
      [
        repeat([8, 14, 60, 66, 98, 148, 154], (x, turn) => blade(x, 76, 22 + (turn % 3) * 9, (turn % 2) * 8 - 4)),
        '#22b58e',
      ],
      [
        repeat(
          [26, 82, 134],
          (x) => crystal(x, 75, 2, 13, 0) + crystal(x - 1, 75, 2, 10, -5) + crystal(x + 1, 75, 2, 11, 5),
        ),
        '#ff7f9f',
      ],
    ],
    ground: ['#d9c48c', '#6d8fa3'],
    motes: '#d8f7ff',
  },
  {
    sky: ['#190b3d', '#5a2fa8'],
    shapes: [
      [
        repeat([6, 20, 37, 52, 70, 88, 103, 121, 138, 154], (x, turn) => spike(x, 0, 10, -26 - ((turn * 7) % 16))),
        '#120730',
      ],
      [repeat([30, 78, 132], (x) => disc(x, 66, 20)), '#b78cff22'],
      [repeat([26, 74, 136], (x) => crystal(x, 75, 5, 28, -2) + crystal(x - 6, 75, 3, 15, -5)), '#c48bff'],
      [repeat([33, 81, 128, 4], (x) => crystal(x, 75, 4, 19, 4)), '#62e3ff'],
    ],
    ground: ['#41268a', '#190b3d'],
    motes: '#9ff0ff',
  },
  {
    sky: ['#16306e', '#9fdcf5'],
    shapes: [
      ['M0 30Q40 8 80 26T160 14v12Q120 44 80 36T0 44z', '#6dffc455'],
      [spike(24, 74, 36, 42) + spike(84, 74, 42, 36) + spike(140, 74, 36, 46), '#6f9bd4'],
      ['M24 32l12 14-7-2-5 5-5-5-7 2zM84 38l14 12-8-1-6 4-6-4-8 1zM140 28l12 15-7-2-5 5-5-5-7 2z', '#fff'],
      [repeat([8, 54, 62, 112, 152], (x) => pine(x, 75, 17)), '#2f6392'],
    ],
    ground: ['#f2fbff', '#9cc6ea'],
    motes: '#fff',
  },
  {
    sky: ['#2a0a18', '#e2501f'],
    shapes: [
      [cloud(82, 22, 6) + cloud(94, 11, 8), '#3b2028'],
      [disc(80, 36, 17), '#ffb02e55'],
      ['M26 74l44-38h20l46 38zM-10 74l24-22 26 22zM122 74l28-26 26 26z', '#3a1620'],
      ['M70 36h20l5 9-6-3 2 20-7-18-4 8-3-9-9 24 2-25-5 2z', '#ff9a1f'],
    ],
    ground: ['#6b2a1e', '#220d14'],
    motes: '#ffc04d',
  },
  {
    sky: ['#7e6cf0', '#ffcfe6'],
    shapes: [
      ['M10 74a70 62 0 0 1 140 0h-4a66 58 0 0 0-132 0z', '#ff8fa388'],
      ['M14 74a66 58 0 0 1 132 0h-4a62 54 0 0 0-124 0z', '#ffe58a88'],
      ['M18 74a62 54 0 0 1 124 0h-4a58 50 0 0 0-116 0z', '#8ff0d088'],
      [tower(80, 40, 6) + tower(63, 50, 4) + tower(97, 50, 4) + tower(80, 58, 18), '#f4f0ff'],
      [`${spike(80, 40, 8, 13)}${spike(63, 50, 6, 10)}${spike(97, 50, 6, 10)}M77 72v-7a3 3 0 0 1 6 0v7z`, '#6a55dd'],
      [repeat([0, 26, 54, 108, 134, 160], (x, turn) => cloud(x, 69 + (turn % 2) * 2, 7)), '#fff'],
    ],
    ground: ['#fff', '#bdb2f5'],
    motes: '#fff',
  },
  {
    sky: ['#04031c', '#35177a'],
    orb: { x: 82, y: 42, r: 13, colour: '#ffa96b' },
    shapes: [
      ['M57 48q-3-4 13-9l-1 2q-9 4-6 6t22-3t16-10q-1-1-9 0l-1-2q15-2 16 1t-21 13t-29 2z', '#ffe2b8'],
      [disc(26, 36, 4) + disc(140, 50, 2.5), '#62c8ff'],
      [
        repeat([6, 17, 33, 44, 58, 69, 101, 112, 123, 131, 146, 155], (x, turn) =>
          disc(x, 8 + ((turn * 23) % 56), 0.5),
        ),
        '#fff',
      ],
      ['M0 70l12-6 10 5 18-3 14 6h50l14-7 12 4 14-6 16 7v10H0z', '#4a438a'],
    ],
    ground: ['#7770b5', '#272052'],
    motes: '#fff6b8',
  },
];

export function placeOf(layer: number): Place {
  const place = PLACES[layer - 1];
  if (!place) throw new RangeError(`There is no layer ${layer}`);
  return place;
}
