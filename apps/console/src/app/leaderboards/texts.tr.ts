export const LEADERBOARDS_TR = {
  lead: 'Öğrencilerin takma adla gönderdiği puanlar. Uygunsuz bir adı buradan kaldırabilirsiniz.',
  battle: 'Matematik Savaşı',
  candy: 'Şeker Şöleni',
  level: 'Bölüm',
  pack: 'Bölümlerin sürümü',
  modeLabel: 'Oyun türü',
  link: 'Sınıfınızın bu türü oynaması için adres:',
  table: 'Düşman tablosu',
  layers: '{{count}} katman geçti',
  none: 'Bu sıralamada henüz kimse yok',
  noneHint: 'Bir öğrenci oyunun sonunda takma adını yazdığında burada görünür.',
  remove: {
    action: 'Kaldır',
    question: '“{{nickname}}” kaldırılsın mı?',
    effect: 'Puanı sıralamadan çıkar, takma adı silinir. Geri alınamaz.',
    effectOnAll: 'Bu takma adın bütün bölümlerdeki puanları silinir. Geri alınamaz.',
  },
};
