export const LEADERBOARDS_TR = {
  lead: 'Öğrencilerin Matematik Savaşı’nda takma adla gönderdiği puanlar. Uygunsuz bir adı buradan kaldırabilirsiniz.',
  table: 'Düşman tablosu',
  layers: '{{count}} katman geçti',
  none: 'Bu sıralamada henüz kimse yok',
  noneHint: 'Bir öğrenci oyunun sonunda takma adını yazdığında burada görünür.',
  remove: {
    action: 'Kaldır',
    question: '“{{nickname}}” kaldırılsın mı?',
    effect: 'Puanı sıralamadan çıkar, takma adı silinir. Geri alınamaz.',
  },
};
