const tr = {
  modes: 'Oyun türü',
  example: {
    classic: 'Aynı şekerleri eşleştir',
    sums: '7+5 = 12',
    tables: '3×4 = 24÷2',
    fractions: '1/2 = 3/6',
    percentages: '%25 = 1/4',
  },
  play: '{{number}}. bölümü oyna',
  start: 'Oyna',
  loading: 'Bölümler yükleniyor…',
  inMoves: '{{moves}} hamlede:',
  record: 'Rekorun: {{score}}',
  best: 'Bölümün en iyileri',
  starCount: '{{count}} ★',
  unranked: 'Bu oyun bağlantı yokken başladığı için sıralamaya giremiyor. Yıldızların yine de senin.',
};

const en: typeof tr = {
  modes: 'Kind of game',
  example: {
    classic: 'Match candies that look alike',
    sums: '7+5 = 12',
    tables: '3×4 = 24÷2',
    fractions: '1/2 = 3/6',
    percentages: '25% = 1/4',
  },
  play: 'Play level {{number}}',
  start: 'Play',
  loading: 'Loading the levels…',
  inMoves: 'In {{moves}} {{moves|move|moves}}:',
  record: 'Your best: {{score}}',
  best: 'The best on this level',
  starCount: '{{count}} ★',
  unranked: 'This game began with no connection, so it cannot be ranked. You keep your stars.',
};

export const CANDY_MAP_TEXTS = { tr: { candyMap: tr }, en: { candyMap: en } };
