const tr = {
  teams: 'İşte takımlar!',
  whoIsHere: 'Kimler burada?',
  tapAbsent: 'Olmayanın adına dokunun. Gelirse yeniden dokunun.',
  absent: 'yok',
  done: 'Devam',
  leave: 'Ana sayfa',
  loading: 'Sınıf listesi geliyor…',
  offline: 'Sınıf listesi alınamadı, çünkü sunucuya ulaşılamıyor. Yeniden deneniyor…',
  refused: 'Bu kod artık sınıf listesini açmıyor. Oyunun güncel kodunu ana sayfada girin.',
};

const en: typeof tr = {
  teams: 'Here are the teams!',
  whoIsHere: 'Who is here?',
  tapAbsent: 'Tap whoever is absent. Tap again if they come.',
  absent: 'absent',
  done: 'Continue',
  leave: 'Home',
  loading: 'Fetching the class list…',
  offline: 'The class list cannot be fetched, as the server is out of reach. Trying again…',
  refused: 'This code no longer opens the class list. Enter the game’s current code on the home page.',
};

export const ROLL_TEXTS = { tr: { roll: tr }, en: { roll: en } };
