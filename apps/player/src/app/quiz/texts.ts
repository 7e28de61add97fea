const tr = {
  pickSet: 'Hangi konuda yarışalım?',
  who: 'Kim oynuyor?',
  form: { solo: 'Tek başıma', cards: 'Sınıfça, kartlarla' },
  resume: 'Yarım kalan yarışmaya dön',
  count: 'Kaç soru?',
  all: 'Hepsi ({{count}})',
  pace: 'Süre',
  paces: { usual: 'Normal', double: 'İki kat', off: 'Süresiz' },
  clock: 'Düşünme süresi',
  seconds: '{{count}} sn',
  teams: 'Kaç takım?',
  cardsHint: 'Her takıma A, B, C ve D yazılı dört kart gerekir. Kâğıda yazmak da olur.',
  noCards: 'Bu sette kartla cevaplanabilecek soru yok.',
  best: 'Rekorun: {{score}} puan',
  start: 'Başla',
  otherSet: 'Başka set seç',
};

const en: typeof tr = {
  pickSet: 'What shall we play?',
  who: 'Who is playing?',
  form: { solo: 'Just me', cards: 'The class, with cards' },
  resume: 'Back to the unfinished quiz',
  count: 'How many questions?',
  all: 'All ({{count}})',
  pace: 'Time',
  paces: { usual: 'Usual', double: 'Double', off: 'No timer' },
  clock: 'Thinking time',
  seconds: '{{count}} s',
  teams: 'How many teams?',
  cardsHint: 'Each team needs four cards marked A, B, C and D. Sheets of paper will do.',
  noCards: 'No question in this set can be answered with a card.',
  best: 'Your record: {{score}} points',
  start: 'Start',
  otherSet: 'Pick another set',
};

export const QUIZ_MENU_TEXTS = { tr: { quizMenu: tr }, en: { quizMenu: en } };
