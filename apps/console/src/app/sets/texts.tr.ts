import { BULK_TR } from './bulk/texts.tr';
import { EDITOR_TR } from './editor/texts.tr';
import { FORM_TR } from './form/texts.tr';
import { GRID_TR } from './grid/texts.tr';
import { LIST_TR } from './list/texts.tr';
import { PLAY_TR } from './play/texts.tr';

/** These live under the key `sets`. */
export const SETS_TR = {
  title: 'Soru setleri',
  grade: 'Sınıf',
  subject: 'Ders',
  language: 'Dil',
  notSet: 'Belirtilmemiş',
  seconds: '{{count}} saniye',
  minutes: '{{count}} dakika',
  shortTypes: { text: 'Yazılı', choice: 'Seçmeli', boolean: 'D / Y', number: 'Sayı' },
  prepareGame: 'Oyun hazırla',
  restore: 'Geri getir',
  copySuffix: '(kopya)',
  copied: 'Kopya hazır. Dilediğiniz gibi değiştirebilirsiniz.',
  shared: 'Set okulla paylaşıldı. Diğer öğretmenler oynatabilir ve kopyalayabilir, ama değiştiremez.',
  unshared: 'Seti artık yalnızca siz görüyorsunuz.',
  deleted: '“{{title}}” silindi.',
  restored: '“{{title}}” geri getirildi.',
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
  form: FORM_TR,
  bulk: BULK_TR,
  play: PLAY_TR,
};
