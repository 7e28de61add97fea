export const BULK_TR = {
  selected: '{{count}} satır seçili',
  clear: 'Seçimi kaldır',
  tag: 'Etiket',
  tagTitle: 'Seçili soruların etiketleri',
  time: 'Süre',
  type: 'Tür',
  copy: 'Sete kopyala',
  canChange: '{{count}} soru bu türe çevrilebilir',
  noneCan: 'Çevrilebilecek soru yok',
  changed: '{{count}} soru değişti.',
  partlyChanged: '{{count}} soru değişti, {{kept}} soru olduğu gibi kaldı.',
};
