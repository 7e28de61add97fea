export const LESSONS_TR = {
  qr: 'Giriş için karekod',
  archived: 'Arşivdeki bir sınıfın öğrencileri giriş yapamaz',
  noPupils: 'Bu sınıfta henüz öğrenci yok',
  toPupils: 'Öğrenci ekle',
  localOnly:
    'Bu adres yalnızca sunucunun kendisinde açılır. Öğrencilerin girebilmesi için yönetici okulun adresini değiştirmeli.',
  start: {
    title: 'Laboratuvar dersi',
    message:
      'Kart gerekmez: öğrenciler tahtadaki kodu yazar ve kendi adına dokunur. Dersi bitirdiğinizde herkesin oturumu kapanır.',
    action: 'Dersi başlat',
  },
  board: {
    open: '1. Bu adresi aç',
    type: '2. Kodu yaz, adına dokun',
    enlarge: 'Tahtada göster',
    shrink: 'Tam ekrandan çık',
  },
  present: '{{present}} / {{total}} öğrenci derste',
  who: 'Kimler derste?',
  isIn: 'Derste',
  isOut: 'Girmedi',
  endsAt: 'Ders kendiliğinden biter: {{time}}',
  toWork: 'Ödev ver ya da takip et',
  extend: 'Süreyi uzat',
  free: {
    action: 'Adı boşalt',
    title: '{{name}} adı boşaltılsın mı?',
    message: 'Bu adı seçen öğrenci ad listesine döner ve ad yeniden seçilebilir. O ana kadarki cevaplar bu adda kalır.',
  },
  end: {
    action: 'Dersi bitir',
    title: 'Ders bitirilsin mi?',
    message: 'Derse giren herkesin oturumu kapanır ve kod artık çalışmaz. Verilen cevaplar saklanır.',
  },
  cards: {
    title: 'Giriş kartları',
    pitch: 'Her öğrencinin karekodlu bir kartı olur. Evden ya da tabletten, siz ders açmadan girer.',
    hers: 'Giriş kartı',
    show: 'Kartları göster',
    hint: 'Bir A4 sayfasına on kart sığar. Kartı gören o öğrenci adına girebilir; bu sayfayı tahtaya yansıtmayın.',
    whose: 'Kimin kartı?',
    everyone: 'Bütün sınıf',
    print: 'Yazdır',
    lost: 'Kaybolan bir kartı yenilemek için yukarıdan öğrenciyi seçin.',
    number: 'No {{number}}',
    keep: 'Bu kart yalnız senin. Kimseye gösterme.',
  },
  replace: {
    action: 'Kartı yenile',
    title: '{{name}} için yeni kart verilsin mi?',
    message:
      'Eski kart hemen geçersiz olur ve öğrencinin bütün cihazlardaki oturumu kapanır. Sonuçları ve ilerlemesi korunur.',
    done: 'Yeni kart hazır. Yazdırıp öğrenciye verin.',
  },
};
