import { UI_TEXTS } from '@teneffus/ui';

const tr = {
  home: 'Ana sayfa',
  notFound: 'Böyle bir sayfa yok',
  notLoaded: 'Oyun yüklenemedi. Ağ bağlantısını kontrol edin.',
  retry: 'Yeniden dene',
  console: 'Öğretmen girişi',
  join: 'Öğrenci girişi',
  headline: 'Zil çaldı, oyun zamanı!',
  play: 'Hemen oyna',
  resume: 'Oyuna devam et',
  word: {
    name: 'Kelime Oyunu',
    tiles: 'KELİME OYUNU',
    pitch: 'İpucunu oku, harfleri aç, kelimeyi bul. Bütün sınıf tek tahtada yarışır.',
  },
  battle: { name: 'Matematik Savaşı', pitch: 'İşlemi çöz, komboyu büyüt, on katmanın canavarlarını yen.' },
  candy: { name: 'Şeker Şöleni', pitch: 'Şekerleri ya da sayıları üçer üçer diz, yıldızları topla.' },
  quiz: { name: 'Bilgi Yarışması', pitch: 'Konunu seç, soruları bil, seriyi bozma. Tek başına ya da takımlarla.' },
  code: {
    title: 'Oyun kodu',
    hint: 'Oyunun ya da soru setinin 6 haneli kodunu girin.',
    opening: 'Oyun açılıyor…',
    unknown: 'Bu kodla bir oyun yok. Giriş kartları için: “Öğrenci girişi”.',
    expired: 'Bu kodun süresi dolmuş. Öğretmen yenisini alabilir.',
    closed: 'Bu oyun eski bir sürümde başladığı için kapatıldı.',
    tooMany: 'Çok fazla yanlış deneme. {{seconds}} saniye sonra yeniden deneyin.',
    offline: 'Sunucuya ulaşılamıyor. Ağ bağlantısını kontrol edin.',
  },
  save: {
    saved: 'Sonuç kaydedildi',
    waiting: 'Bağlantı yok. Oyun sürüyor; bağlantı gelince kaydedilecek.',
    diverged: 'Bu oyuna başka bir tahtada devam edilmiş. Son hâlini açmak için çıkıp kodu yeniden girin.',
    refused: 'Oyun silinmiş ya da kodu değişmiş. Kaydetmek için çıkıp yeni kodu girin.',
  },
};

const en: typeof tr = {
  home: 'Home',
  notFound: 'There is no such page',
  notLoaded: 'The game could not be loaded. Check the network.',
  retry: 'Try again',
  console: 'Teacher sign-in',
  join: 'Pupil sign-in',
  headline: 'The bell has rung. Time to play!',
  play: 'Play now',
  resume: 'Carry on playing',
  word: {
    name: 'Word Game',
    tiles: 'WORD GAME',
    pitch: 'Read the clue, open letters, find the word. The whole class plays on one board.',
  },
  battle: { name: 'Maths Battle', pitch: 'Solve the sums, build your combo, and beat the monsters of ten layers.' },
  candy: { name: 'Candy Feast', pitch: 'Line up candies or numbers in threes, pop them and collect the stars.' },
  quiz: { name: 'Quiz', pitch: 'Pick a topic, answer right and keep your streak. Alone or in teams.' },
  code: {
    title: 'Game code',
    hint: 'Enter the 6-digit code of a game or a question set.',
    opening: 'Opening the game…',
    unknown: 'No game has this code. For a card, tap “Pupil sign-in”.',
    expired: 'This code has expired. The teacher can get a new one.',
    closed: 'This game began in an older version, so it was closed.',
    tooMany: 'Too many wrong codes. Try again in {{seconds}} {{seconds|second|seconds}}.',
    offline: 'The server cannot be reached. Check the network.',
  },
  save: {
    saved: 'Result saved',
    waiting: 'No connection. Play on: the game is saved when it returns.',
    diverged: 'This game went on at another board. Leave and enter its code again to catch up.',
    refused: 'The game was deleted or has a new code. Leave and enter the new code to save it.',
  },
};

export const SHELL_TEXTS = { tr: { ...UI_TEXTS.tr, shell: tr }, en: { ...UI_TEXTS.en, shell: en } };
