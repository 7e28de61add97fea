const tr = {
  hello: 'Merhaba {{firstName}}!',
  signOut: 'Ben değilim / Çıkış',
  loading: 'Yükleniyor…',
  offline: 'Bağlantı yok. Gelince sayfan kendiliğinden yenilenir.',
  work: {
    title: 'Ödevlerin',
    none: 'Şu an ödevin yok. İstediğin oyunu oyna!',
    allDone: 'Bütün ödevlerini bitirdin. Aferin!',
    moreFinished: 'Bitirdiğin {{count}} ödev daha',
    start: 'Başla',
    goOn: 'Devam et',
    later: '{{daysLeft}} gün kaldı',
    tomorrow: 'Son gün yarın',
    today: 'Son gün bugün',
    late: 'Gecikti, hâlâ yapabilirsin',
    done: 'Bitti!',
  },
  free: 'Oyununu seç',
  toBattle: 'Maceraya çık',
  otherGrade: 'Başka bir sınıfın konuları',
  board: {
    title: 'Bu hafta sınıfında',
    kind: { answers: 'Doğru cevap', stars: 'Şeker yıldızı' },
    you: 'Sen',
    ownName: '{{name}} (sen)',
    invite: {
      answers: 'Her doğru cevabın burada sayılır. Haydi başla!',
      stars: 'Bir bölüm geç, yıldızların burada sayılsın!',
    },
  },
};

const en: typeof tr = {
  hello: 'Hello, {{firstName}}!',
  signOut: 'Not me / Sign out',
  loading: 'Loading…',
  offline: 'No connection. Your page will catch up when it returns.',
  work: {
    title: 'Your work',
    none: 'Nothing is due. Play any game you like!',
    allDone: 'You have finished all your work. Well done!',
    moreFinished: '{{count}} more that you finished',
    start: 'Start',
    goOn: 'Carry on',
    later: '{{daysLeft}} days left',
    tomorrow: 'Due tomorrow',
    today: 'Due today',
    late: 'Late, but you can still do it',
    done: 'Done!',
  },
  free: 'Pick a game',
  toBattle: 'Off on the adventure',
  otherGrade: 'Another grade’s topics',
  board: {
    title: 'This week in your class',
    kind: { answers: 'Right answers', stars: 'Candy stars' },
    you: 'You',
    ownName: '{{name}} (you)',
    invite: {
      answers: 'Every right answer counts here. Off you go!',
      stars: 'Win a level, and your stars count here!',
    },
  },
};

export const PUPIL_HOME_TEXTS = { tr: { me: tr }, en: { me: en } };
