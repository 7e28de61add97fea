export const FRAME_TR = {
  navigation: 'Ana menü',
  sets: 'Soru setleri',
  games: 'Oyunlar',
  leaderboards: 'Sıralamalar',
  admin: 'Yönetim',
  enemies: 'Düşmanlar',
  levels: 'Şeker bölümleri',
  teachers: 'Öğretmenler',
  player: 'Oyun ekranı',
  accountMenu: 'Hesap menüsü',
  account: 'Hesabım',
  signOut: 'Çıkış yap',
  notFound: {
    title: 'Sayfa bulunamadı',
    message: 'Adres yanlış yazılmış ya da bu sayfa hesabınıza açık olmayabilir.',
    home: 'Ana sayfaya dön',
  },
};
