import { DOCUMENT_TURKISH } from '../documents/messages';
import { ENEMY_TURKISH } from './enemy-messages';
import type { ForeignFormat, Messages } from './messages.en';

const SAVE_AS = 'Excel çalışma kitabı (.xlsx) ya da CSV olarak kaydedin.';
const PASTE = 'İçindeki listeyi kopyalayıp buraya yapıştırabilirsiniz.';

const FOREIGN: Record<ForeignFormat, string> = {
  xls: `Bu, eski biçimde bir Excel dosyası (.xls). Excel'de açıp ${SAVE_AS}`,
  xlsb: `Bu, ikili biçimde bir Excel dosyası (.xlsb). Excel'de açıp ${SAVE_AS}`,
  ods: `Bu bir LibreOffice tablosu (.ods). LibreOffice'te açıp ${SAVE_AS}`,
  numbers:
    'Bu bir Apple Numbers ya da Pages dosyası. Excel ya da CSV olarak dışa aktarın veya listeyi buraya yapıştırın.',
  document: `Bu bir tablo değil, Word ya da benzeri bir belge. ${PASTE}`,
  slides: `Bu bir tablo değil, sunum dosyası. ${PASTE}`,
  pdf: `Bu bir tablo değil, PDF dosyası. ${PASTE}`,
  picture: 'Bu bir resim; içindeki yazılar okunamıyor. Listeyi elle yazın ya da bir Excel veya CSV dosyası seçin.',
  archive: 'Bu sıkıştırılmış bir klasör. Önce açın, sonra içindeki Excel ya da CSV dosyasını seçin.',
  markup: `Bu bir web sayfası ya da XML dosyası. Excel'de açılıyorsa ${SAVE_AS}`,
  json: 'JSON dosyaları içe aktarılamıyor. Listeyi bir Excel ya da CSV dosyasına yazın.',
  gift: 'Moodle GIFT dosyaları içe aktarılamıyor. Kelimeleri ve ipuçlarını iki sütuna yazın.',
  anki: "Bu bir Anki dosyası. Excel'de açın, yalnızca kelime ve ipucu sütunlarını bırakıp yeniden deneyin.",
  unknown: 'Bu dosya bir tablo ya da metin dosyası değil. Excel (.xlsx), CSV ya da metin dosyası seçin.',
};

const number = (value = 0) => value.toLocaleString('tr');
const AS_TEXT = 'hücre biçimini Metin yapıp yeniden yazın.';

export const TURKISH: Messages = {
  ...DOCUMENT_TURKISH,
  ...ENEMY_TURKISH,
  'file-too-large': ({ limit }) =>
    `Dosya ${number(limit)} MB sınırını aşıyor. İçindeki resimleri silin ya da dosyayı bölün.`,
  'unzipped-too-large': ({ limit }) =>
    `Dosyanın açılmış hâli ${number(limit)} MB sınırını aşıyor. Yalnızca listeyi yeni bir Excel dosyasına kopyalayın.`,
  'too-many-rows': ({ limit }) => `Dosya ${number(limit)} satır sınırını aşıyor. Listeyi birkaç dosyaya bölün.`,
  'too-many-columns': ({ limit }) =>
    `Bu satır ${number(limit)} sütun sınırını aşıyor. Listenin sağında kalan hücreleri silin.`,
  'cell-too-long': ({ limit }) =>
    `Bir hücre ya da satır ${number(limit)} karakter sınırını aşıyor. Her kaydı ayrı bir satıra yazın.`,
  'unreadable-file': ({ text }) => `Dosya okunamadı: ${text ?? ''}`,
  'empty-file': () => 'Aktarılacak bir şey yok, dosya boş. Doğru dosyayı seçtiğinizden ve kaydettiğinizden emin olun.',
  'damaged-file': () => "Dosya bozuk ya da eksik inmiş. Yeniden indirin veya Excel'de açıp tekrar kaydedin.",
  'password-protected': () => 'Dosya parolayla korunuyor. Dosyayı açıp parolayı kaldırın ve yeniden kaydedin.',
  'unsupported-format': ({ format = 'unknown' }) => FOREIGN[format],

  'no-questions': () => 'Hiç kelime bulunamadı. Her satıra bir kelime ve ipucunu yazın.',
  'columns-not-found': () =>
    'Bir kelime, bir de ipucu sütunu gerekiyor. Sütunları seçin ya da her satırı “kelime: ipucu” biçiminde yazın.',
  'multiple-choice': () =>
    'Bu bir kelime listesi değil, çoktan seçmeli test gibi görünüyor. Bir sütuna soruları, yanına da şık harfi yerine cevabın kendisini yazın.',
  'choices-ignored': () =>
    'Bu, çoktan seçmeli bir teste benziyor. Yalnızca sorular ve doğru cevapları alınacak; soruların şıklar olmadan da anlaşıldığını kontrol edin.',
  'columns-guessed': ({ text = '' }) =>
    `Şu sütunlar alınmadı, ama onlarda da kelime ya da ipucu olabilir: ${text}. Doğru sütunların seçildiğini kontrol edin.`,
  'few-distinct-answers': ({ count }) =>
    `Kelime sütununda yalnızca ${number(count)} farklı değer var. Doğru sütunun seçildiğini kontrol edin.`,
  'other-sheets': ({ text = '' }) => `Her seferinde tek sayfa aktarılır. Şu sayfalarda da kelime olabilir: ${text}.`,
  'row-skipped': ({ text = '' }) =>
    `“${text}” başlık sayılıp atlandı. Bu bir soruysa kelimesi ve ipucuyla birlikte listeye ekleyin.`,

  'missing-prompt': () => 'İpucu yazılmamış. İpucunu yazın ya da satırı silin.',
  'missing-answer': () => 'Kelime yazılmamış. Kelimeyi yazın ya da satırı silin.',
  'prompt-too-long': ({ length, limit }) =>
    `İpucu ${number(length)} karakter; en fazla ${number(limit)} olabilir. Lütfen kısaltın.`,
  'answer-too-long': ({ length, limit }) =>
    `Kelime ${number(length)} karakter; en fazla ${number(limit)} olabilir. Kısaltın ya da sütunların yerini değiştirin.`,
  'tag-too-long': ({ limit }) =>
    `Etiket ${number(limit)} karakterden uzun olduğu için alınmadı. Kalmasını istiyorsanız kısaltın.`,
  'repeated-question': ({ firstRow = 0 }) =>
    `Aynı soru ${firstRow}. satırda da var. İkisini de istemiyorsanız birini silin.`,
  'answer-in-prompt': ({ text = '' }) =>
    `İpucunda cevabın kendisi (“${text}”) geçiyor. İpucunu değiştirmek isteyebilirsiniz.`,
  'extra-cells': ({ text = '' }) =>
    `“${text}” sütunların dışında kaldığı için alınmadı. İpucunun devamıysa ipucunun tamamını çift tırnak içine alın.`,
  'became-date': ({ text = '' }) => `Excel buraya yazılanı tarihe çevirmiş (“${text}”). Düzeltmek için ${AS_TEXT}`,
  'date-cell': ({ text = '' }) => `Excel “${text}” değerini tarih ya da saat saymış. Yazdığınız bu değilse ${AS_TEXT}`,
  'error-cell': ({ text = '' }) =>
    `Hücrede Excel'in “${text}” hatası var. Formülü düzeltin ya da metni doğrudan yazın.`,
  'formula-without-value': () =>
    "Bu formülün sonucu dosyada yok. Dosyayı Excel'de açın, düzenlemeyi etkinleştirip yeniden kaydedin.",
  'garbled-text': ({ text = '' }) =>
    `“${text}” içindeki bazı harfler bozulmuş görünüyor. Harfleri düzeltin ya da asıl dosyayı .xlsx veya “CSV UTF-8” olarak kaydedin.`,
};
