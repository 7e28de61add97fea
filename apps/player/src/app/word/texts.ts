const tr = {
  haveCode: 'Oyun kodum var',
  set: 'Kelime seti',
  teams: 'Takım sayısı',
  minutesLeft: 'Dersten kalan süre',
  words: 'Takım başına kelime',
  gameClock: 'Oyun süresi',
  guessClock: 'Tahmin süresi',
  minutes: '{{count}} dk',
  seconds: '{{count}} sn',
  peek: 'Cevaba bakma düğmesi',
  peekHint: 'Köşedeki göze basılı tutun',
  order: { alternate: 'Sırayla', rounds: 'Takım takım' },
  orderHint: { alternate: 'Her kelimede sıra değişir', rounds: 'Her takım kelimelerini art arda oynar' },
  duration: 'Oyun yaklaşık {{minutes}} dakika sürer.',
  nearestLengths: 'Bazı uzunluklar sette yetmediği için en yakınları sorulur. Yaklaşık {{minutes}} dakika.',
  fewerWords: 'Bu set takım başına {{words}} kelimeye yetiyor. Yaklaşık {{minutes}} dakika.',
};

const en: typeof tr = {
  haveCode: 'I have a game code',
  set: 'Word set',
  teams: 'Teams',
  minutesLeft: 'Lesson ends in',
  words: 'Words per team',
  gameClock: 'Game clock',
  guessClock: 'Guess clock',
  minutes: '{{count}} min',
  seconds: '{{count}} s',
  peek: 'Peek button',
  peekHint: 'Hold the eye to see the answer',
  order: { alternate: 'Take turns', rounds: 'A whole round each' },
  orderHint: { alternate: 'The turn passes after each word', rounds: 'A team plays all its words in a row' },
  duration: 'The game takes about {{minutes}} minutes.',
  nearestLengths: 'The set is short of some lengths, so the nearest are used. About {{minutes}} minutes.',
  fewerWords: 'This set has enough for {{words}} {{words|word|words}} per team. About {{minutes}} minutes.',
};

export const WORD_SETUP_TEXTS = { tr: { wordSetup: tr }, en: { wordSetup: en } };
