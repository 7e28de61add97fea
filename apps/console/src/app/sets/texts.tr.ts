import { EDITOR_TR } from './editor/texts.tr';
import { GRID_TR } from './grid/texts.tr';
import { LIST_TR } from './list/texts.tr';

/** These live under the key `sets`. */
export const SETS_TR = {
  title: 'Soru setleri',
  grade: 'Sınıf',
  subject: 'Ders',
  language: 'Dil',
  wordLanguage: 'Kelimelerin dili',
  notSet: 'Belirtilmemiş',
  wordCount: '{{shown}} {{count|kelime|kelime}}',
  prepareGame: 'Oyun hazırla',
  restore: 'Geri getir',
  copySuffix: '(kopya)',
  copied: 'Kopya hazır. Dilediğiniz gibi değiştirebilirsiniz.',
  shared: 'Set okulla paylaşıldı. Diğer öğretmenler oynatabilir ve kopyalayabilir, ama değiştiremez.',
  unshared: 'Seti artık yalnızca siz görüyorsunuz.',
  deleted: '“{{title}}” silindi.',
  restored: '“{{title}}” geri getirildi.',
  leftOutOfFile: 'Kelimesi ya da ipucu eksik olan {{count}} satır dosyaya alınmadı.',
  menu: {
    label: 'Diğer işlemler: {{title}}',
    copy: 'Kopyasını oluştur',
    share: 'Okulla paylaş',
    unshare: 'Paylaşımı kaldır',
    xlsx: 'Excel dosyası olarak indir',
    csv: 'CSV olarak indir',
  },
  list: LIST_TR,
  editor: EDITOR_TR,
  grid: GRID_TR,
};
