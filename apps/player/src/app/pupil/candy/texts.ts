const tr = {
  saving: {
    sending: 'Yıldızların kaydediliyor…',
    waiting: 'Bağlantı yok. Yıldızların kaybolmaz, bağlantı gelince kaydedilecek.',
    stored: 'Yıldızların kaydedildi',
    refused: 'Bu yıldızlar kaydedilemedi. Öğretmenine haber ver.',
  },
  finished: 'Ödevini bitirdin. Aferin!',
  toGo: 'Hedefine {{count}} yıldız kaldı',
  countsOnce: 'Her bölümün yıldızları bir kez sayılır.',
};

const en: typeof tr = {
  saving: {
    sending: 'Saving your stars…',
    waiting: 'No connection. Your stars are safe, and will be saved when it returns.',
    stored: 'Your stars are saved',
    refused: 'These stars could not be saved. Please tell your teacher.',
  },
  finished: 'You finished your work. Well done!',
  toGo: '{{count}} {{count|star|stars}} to go',
  countsOnce: 'A level’s stars count once.',
};

export const PUPIL_CANDY_TEXTS = { tr: { pupilCandy: tr }, en: { pupilCandy: en } };
