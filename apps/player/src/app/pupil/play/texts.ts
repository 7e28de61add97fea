const tr = {
  home: 'Sayfama dön',
  endsTest: 'Açık bir soru varsa yanlış sayılır. Ara verip sonra devam edersen bir şey kaybetmezsin.',
  goal: {
    label: 'Hedefin',
    right: '{{done}}/{{count}} doğru',
    answers: '{{done}}/{{count}} soru',
    stars: '{{done}}/{{count}} yıldız',
  },
  reached: {
    practice: { title: 'Hedefe ulaştın!', lead: '{{count}} doğru cevapla ödevini bitirdin. Aferin!' },
    test: {
      title: 'Testi bitirdin!',
      lead: 'Cevapların öğretmenine ulaştı. İstersen oynamaya devam et, notun değişmez.',
    },
    playOn: 'Oynamaya devam et',
  },
  notice: {
    loading: { title: 'Oyunun hazırlanıyor…', lead: 'Bağlantı gelir gelmez kendiliğinden açılacak.' },
    waiting: {
      title: 'Bağlantıyı bekliyoruz…',
      lead: 'Merak etme, cevapların kaybolmaz, süren de durdu. Bağlantı gelince oyun devam edecek.',
    },
    gone: { title: 'Bu oyunu bulamadık', lead: 'Öğretmenin kaldırmış olabilir. Diğer oyunlar sayfanda.' },
    empty: { title: 'Bu oyuna uygun soru yok', lead: 'Öğretmenine haber ver.' },
    closed: { title: 'Bu oyun kapandı', lead: 'Önceki cevapların kayıtlı. Yenisine başlayabilirsin.' },
    failed: { title: 'Bir şey ters gitti', lead: 'Yeniden dene. Olmazsa öğretmenine haber ver.' },
  },
};

const en: typeof tr = {
  home: 'Back to my page',
  endsTest: 'A question that is open counts as wrong. If you take a break and go on later, you lose nothing.',
  goal: {
    label: 'Your goal',
    right: '{{done}}/{{count}} right',
    answers: '{{done}}/{{count}} answered',
    stars: '{{done}}/{{count}} {{count|star|stars}}',
  },
  reached: {
    practice: {
      title: 'You reached your goal!',
      lead: 'You finished with {{count}} right {{count|answer|answers}}. Well done!',
    },
    test: {
      title: 'You finished the test!',
      lead: 'Your teacher has your answers. Play on if you like: your mark will not change.',
    },
    playOn: 'Play on',
  },
  notice: {
    loading: { title: 'Getting your game ready…', lead: 'It will open by itself as soon as it gets through.' },
    waiting: {
      title: 'Waiting for the connection…',
      lead: 'Don’t worry: your answers are safe, and your time has stopped. The game will go on by itself.',
    },
    gone: { title: 'We could not find this game', lead: 'Your teacher may have removed it. Your page has the others.' },
    empty: { title: 'This game has no questions to ask', lead: 'Please tell your teacher.' },
    closed: { title: 'This game was closed', lead: 'Your earlier answers are saved. You can start a new one.' },
    failed: { title: 'Something went wrong', lead: 'Try again. If that does not help, tell your teacher.' },
  },
};

export const PLAY_TEXTS = { tr: { play: tr }, en: { play: en } };
