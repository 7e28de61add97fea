import type { Subject } from '@teneffus/questions';

const tr = {
  all: 'Hepsi',
  topics: 'Dersler',
  subjects: {
    general: 'Genel kültür',
    turkish: 'Türkçe',
    maths: 'Matematik',
    science: 'Fen',
    social: 'Sosyal',
    english: 'İngilizce',
    arts: 'Sanat',
    other: 'Diğer',
  } satisfies Record<Subject, string>,
  grade: '{{grade}}. sınıf',
  count: '{{count}} soru',
  wordCount: '{{count}} kelime',
  latest: 'Son açtığın set',
  haveCode: 'Kodum var',
  haveCodeHint: 'Öğretmeninin setini aç',
  back: 'Setlere dön',
  loading: 'Setler yükleniyor…',
  offline: 'Setler yüklenemedi. Ağ bağlantısını kontrol et.',
  unsuited: '“{{title}}” setinde bu oyuna uygun soru yok.',
  whichGame: 'Hangi oyunda oynamak istersin?',
  games: {
    quiz: 'Soruları bil, seriyi bozma. Kaçırdıklarını yeniden dene.',
    battle: 'Her doğru cevap canavara bir vuruş!',
    word: 'İpucunu oku, harfleri aç, kelimeyi yaz.',
  },
  battleName: 'Canavar Savaşı',
  isEmpty: 'Bu sette henüz soru yok.',
};

const en: typeof tr = {
  all: 'All',
  topics: 'Subjects',
  subjects: {
    general: 'General',
    turkish: 'Turkish',
    maths: 'Maths',
    science: 'Science',
    social: 'Social studies',
    english: 'English',
    arts: 'Arts',
    other: 'Other',
  },
  grade: 'Grade {{grade}}',
  count: '{{count}} {{count|question|questions}}',
  wordCount: '{{count}} {{count|word|words}}',
  latest: 'Your last set',
  haveCode: 'I have a code',
  haveCodeHint: 'Open your teacher’s set',
  back: 'Back to the sets',
  loading: 'Loading the sets…',
  offline: 'The sets could not be loaded. Check the network.',
  unsuited: '“{{title}}” has no question that suits this game.',
  whichGame: 'Which game would you like to play it in?',
  games: {
    quiz: 'Answer right and keep your streak. Then try your misses again.',
    battle: 'Every right answer hits the monster!',
    word: 'Read the clue, open letters, type the word.',
  },
  battleName: 'Monster Battle',
  isEmpty: 'This set has no questions yet.',
};

export const SET_TEXTS = { tr: { sets: tr }, en: { sets: en } };
