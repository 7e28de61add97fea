const tr = {
  start: 'Maceraya başla',
  startAgain: 'Yeni macera',
  carryOn: '{{layer}}. katmandan devam et',
  replaceQuestion: '{{layer}}. katmandaki maceran silinecek. Baştan başlansın mı?',
  replace: 'Baştan başla',
  cancel: 'Vazgeç',
  unreachable: 'Sunucuya ulaşılamıyor. Bağlantıyı kontrol edip yeniden dene.',
  tab: { choose: 'Sorular', bestiary: 'Canavar defteri', scores: 'Sıralama' },
  grade: 'Kaçıncı sınıftasın?',
  gradeName: '{{grade}}. sınıf',
  skills: 'Konular',
  allSkills: 'Bütün konular…',
  unranked: 'Konuları kendin seçtiğin için puanın sıralamaya girmez.',
  bestOf: '{{grade}}. sınıfın en iyileri',
  layersCleared: '{{count}} katman',
  bestiary: { empty: 'Yendiğin her düşman bu deftere eklenir.', wins: '{{count}} kez yendin.' },
};

const en: typeof tr = {
  start: 'Start the adventure',
  startAgain: 'New adventure',
  carryOn: 'Carry on from layer {{layer}}',
  replaceQuestion: 'Your adventure on layer {{layer}} will be lost. Start again?',
  replace: 'Start again',
  cancel: 'Cancel',
  unreachable: 'The server cannot be reached. Check the network and try again.',
  tab: { choose: 'Questions', bestiary: 'Monster book', scores: 'Leaderboard' },
  grade: 'Which grade are you in?',
  gradeName: 'Grade {{grade}}',
  skills: 'Topics',
  allSkills: 'All topics…',
  unranked: 'You picked your own topics, so your score is not ranked.',
  bestOf: 'The best of grade {{grade}}',
  layersCleared: '{{count}} {{count|layer|layers}}',
  bestiary: { empty: 'Every enemy that you beat goes into this book.', wins: 'Beaten {{count}} {{count|time|times}}.' },
};

export const BATTLE_MENU_TEXTS = { tr: { battleMenu: tr }, en: { battleMenu: en } };
