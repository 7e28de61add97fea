export const FIRST_GAME_TR = {
  title: 'Üç adımda tahtada bir oyun',
  hide: 'Rehberi gizle',
  steps: { choose: 'Soruları seçin', prepare: 'Oyunu ayarlayın', play: 'Tahtada açın' },
  hints: {
    choose:
      'Aşağıdan bir set seçip “Oyun hazırla”ya basın. Kendi Word testinizi ya da Excel listenizi “Dosyadan aktar” ile getirebilirsiniz.',
    prepare: 'Ayarları olduğu gibi bırakabilirsiniz. “Oyunu hazırla”ya basınca bir kod alırsınız.',
    play: 'Aşağıdaki kodu tahtaya girin, oyun başlasın. Şu an tahtanın başındaysanız “Bu ekranda aç”a basmanız yeter.',
  },
};
