const tr = {
  tagline: 'İpucunu oku, harfleri aç, kelimeyi yaz!',
  pickSet: 'Hangi kelimelerle oynayalım?',
  changeSet: 'Değiştir',
  length: 'Oyunun uzunluğu',
  lengths: { short: 'Kısa oyun', full: 'Tam oyun' },
  words: '{{count}} kelime',
  pace: 'Tempo',
  paces: { usual: 'Yarışma temposu', relaxed: 'Rahat tempo' },
  clocks: '{{minutes}} dakika süre\nYazmak için {{seconds}} sn',
  fewerWords: 'Bu sette bu oyuna uygun {{count}} kelime var.',
  hosted: 'Sınıfça oyna',
};

const en: typeof tr = {
  tagline: 'Read the clue, open letters, type the word!',
  pickSet: 'Which words shall we play?',
  changeSet: 'Change',
  length: 'Length of the game',
  lengths: { short: 'Short game', full: 'Full game' },
  words: '{{count}} {{count|word|words}}',
  pace: 'Pace',
  paces: { usual: 'Game-show pace', relaxed: 'Relaxed pace' },
  clocks: '{{minutes}} minutes to play\n{{seconds}} s to type',
  fewerWords: 'This set has {{count}} {{count|word|words}} for this game.',
  hosted: 'Play as a class',
};

export const SOLO_SETUP_TEXTS = { tr: { soloSetup: tr }, en: { soloSetup: en } };
