export const PUBLISHING_TR = {
  version: 'Sürüm {{version}}',
  live: 'Yayında',
  liveVersion: 'Sürüm {{version}} yayında.',
  hasDraft: 'Taslakta yayımlanmamış değişiklikler var. Öğrenciler hâlâ yayındaki sürümü oynuyor.',
  builtIn: 'Teneffüs ile geldi',
  restoredFrom: '{{restoredFrom}}. sürüme dönüldü',
  publish: 'Yayımla',
  publishQuestion: 'Taslak yayımlansın mı?',
  note: 'Not (isteğe bağlı)',
  published: 'Yayımlandı.',
  savedToDraft: 'Taslağa kaydedildi.',
  discard: {
    action: 'Taslağı sil',
    question: 'Taslak silinsin mi?',
    effect: 'Yayımlanmamış bütün değişiklikler kaybolur.',
  },
  rollBack: {
    action: 'Bu sürüme dön',
    question: '{{version}}. sürüme dönülsün mü?',
    effect: 'Bu sürüm yeni bir numarayla hemen yayımlanır. Süren oyunlar ve varsa taslağınız etkilenmez.',
  },
};
