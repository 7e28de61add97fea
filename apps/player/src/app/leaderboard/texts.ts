const tr = {
  ask: 'Sıralamaya adını yaz',
  nickname: 'Takma adın',
  send: 'Gönder',
  ranked: 'Sıralamada {{rank}}. oldun!',
  outdone: 'Bu adla yazılmış daha iyi bir puan {{rank}}. sırada duruyor.',
  late: 'Bağlantı yokken gönderdiğin puan yeni bir ad bekliyor.',
  waiting: 'Bağlantı yok. Puanın, bağlantı gelince gönderilecek.',
  badName: 'Bu ad olmaz. En az iki harfli, kibar bir takma ad seç.',
  refused: 'Bu oyun sıralamaya alınamadı.',
  empty: 'Henüz kimse yok. İlk sen ol!',
  loading: 'Sıralama yükleniyor…',
  unreachable: 'Sıralama yüklenemedi.',
};

const en: typeof tr = {
  ask: 'Put your score on the leaderboard',
  nickname: 'Your nickname',
  send: 'Send',
  ranked: 'You are number {{rank}}!',
  outdone: 'A better score under this name stays at number {{rank}}.',
  late: 'The score that you sent with no connection needs another name.',
  waiting: 'No connection. Your score is sent when it returns.',
  badName: 'That name won’t do. Pick a polite one with two or more letters.',
  refused: 'This game could not be ranked.',
  empty: 'Nobody is here yet. Be the first!',
  loading: 'Loading the leaderboard…',
  unreachable: 'The leaderboard could not be loaded.',
};

export const LEADERBOARD_TEXTS = { tr: { leaderboard: tr }, en: { leaderboard: en } };
