const tr = {
  writing: 'Yazdığın',
  given: 'Tahminin',
  goOn: 'Devam',
  later: 'Sonra devam et',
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
  later: 'Carry on later',
  ending: {
    words: 'Your words',
    again: 'Play again',
    otherSet: 'Pick another set',
  },
};

export const SOLO_BOARD_TEXTS = { tr: { soloBoard: tr }, en: { soloBoard: en } };
