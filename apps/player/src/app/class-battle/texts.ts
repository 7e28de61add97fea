const tr = {
  praise: 'Aferin {{name}}!',
  comeUp: 'Sıra sende',
  anybody: 'Bir gönüllü',
  unrecorded: 'Listedeki herkes yok görünüyor. Bu cevap kimseye yazılmaz.',
  ready: 'Hazırım!',
  skip: 'Şimdilik geç',
  absent: 'Bugün yok',
  roll: 'Yoklama',
  lap: 'Bu tur: {{doneCount}} / {{presentCount}}',
  down: 'Düştük, ama pes etmiyoruz!',
  downLead: 'Canımız dolacak, düşman da artık daha hafif vuracak.',
  rally: 'Haydi, ayağa!',
  retireEffect: 'Cevaplar kayıtlı kalır. Biten savaş yeniden açılmaz.',
  leave: 'Ana sayfa',
  ending: {
    won: 'Başardınız!',
    wonLead: 'On katmanın hepsini birlikte geçtiniz.',
    retired: 'Elinize sağlık!',
    retiredLead: 'Hep birlikte {{layer}}. katmana kadar geldiniz.',
  },
};

const en: typeof tr = {
  praise: 'Well done, {{name}}!',
  comeUp: 'Your turn',
  anybody: 'A volunteer',
  unrecorded: 'Everybody on the list is marked absent, so this answer is recorded for nobody.',
  ready: 'I’m ready!',
  skip: 'Skip for now',
  absent: 'Absent today',
  roll: 'Roll call',
  lap: 'This round: {{doneCount}} of {{presentCount}}',
  down: 'We are down, but not out!',
  downLead: 'Our health fills up again, and the enemy will strike more gently.',
  rally: 'Back on our feet!',
  retireEffect: 'The answers are kept. A battle that has ended cannot be resumed.',
  leave: 'Home',
  ending: {
    won: 'You did it!',
    wonLead: 'Together you have cleared all ten layers.',
    retired: 'Well fought, everybody!',
    retiredLead: 'Together you reached layer {{layer}}.',
  },
};

export const CLASS_BATTLE_TEXTS = { tr: { classBattle: tr }, en: { classBattle: en } };
