import type { QuestionType } from '@teneffus/questions';

/** Searching, copying and printing questions. */
export const BANK_TR = {
  bank: {
    count: '{{count}} {{count|soru|soru}}',
    types: {
      text: 'Yazılı cevap',
      choice: 'Çoktan seçmeli',
      boolean: 'Doğru / yanlış',
      number: 'Sayı',
    } satisfies Record<QuestionType, string>,
    search: {
      title: 'Soru ara',
      lead: 'Bütün setlerin içinde arayın, beğendiğiniz soruları kendi setinize kopyalayın.',
      field: 'Soruda, cevapta ya da etikette geçen bir söz',
      scope: 'Setler',
      type: 'Soru türü',
      found: '{{shown}} {{count|soru|soru}} bulundu',
      none: 'Aramanıza uyan soru yok',
      selectPage: 'Bu sayfadakilerin hepsini seç',
      selected: '{{count}} soru seçildi',
      clear: 'Seçimi kaldır',
      copy: 'Bir sete kopyala',
    },
    copy: {
      title: '{{count}} soru hangi sete kopyalansın?',
      name: 'Set arayın ya da yeni bir ad yazın',
      create: 'Yeni set oluştur: {{title}}',
      noSets: 'Başka setiniz yok. Yukarıya bir ad yazarak yeni bir set oluşturun.',
      done: '{{count}} soru “{{title}}” setine kopyalandı.',
      open: 'Seti aç',
    },
    worksheet: {
      title: 'Çalışma kâğıdı',
      back: 'Sete dön',
      print: 'Yazdır',
      count: 'Soru sayısı',
      countHint: 'En çok {{most}}',
      shuffle: 'Soruları karıştır',
      reshuffle: 'Başka bir grup hazırla',
      twoColumns: 'İki sütun',
      withKey: 'Cevap anahtarı (ayrı sayfada)',
      withExplanations: 'Anahtarda açıklamalar',
      empty: 'Bu sette henüz tamamlanmış soru yok',
      name: 'Adı soyadı',
      className: 'Sınıfı',
      number: 'No',
      group: '{{letter}} grubu',
      several: 'Birden çok doğru cevap var.',
      key: 'Cevap anahtarı',
    },
  },
};
