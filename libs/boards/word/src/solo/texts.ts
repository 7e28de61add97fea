const tr = {
  writing: 'Yazdığın',
  given: 'Tahminin',
  goOn: 'Devam',
  ending: {
    words: 'Kelimelerin',
    again: 'Yeniden oyna',
    otherSet: 'Başka set seç',
  },
};

const en: typeof tr = {
  writing: 'You typed',
  given: 'Your guess',
  goOn: 'Continue',
  ending: {
    words: 'Your words',
    again: 'Play again',
    otherSet: 'Pick another set',
  },
};

export const SOLO_BOARD_TEXTS = { tr: { soloBoard: tr }, en: { soloBoard: en } };
