import { DOCUMENT_TURKISH } from '../documents/messages';
import { ROSTER_TURKISH } from '../roster/messages';
import { ENEMY_TURKISH } from './enemy-messages';
import type { ForeignFormat, Messages } from './messages.en';

const SAVE_AS = 'Excel çalışma kitabı (.xlsx) ya da CSV olarak kaydedin.';
const PASTE = 'İçindeki listeyi kopyalayıp buraya yapıştırabilirsiniz.';

const FOREIGN: Record<ForeignFormat, string> = {
  xls: `Bu dosya Excel 95 ya da daha eski bir sürümden kalma. Excel'de açıp ${SAVE_AS}`,
  xlsb: `Bu, ikili biçimde bir Excel dosyası (.xlsb). Excel'de açıp ${SAVE_AS}`,
  ods: `Bu bir LibreOffice tablosu (.ods). LibreOffice'te açıp ${SAVE_AS}`,
  numbers:
    'Bu bir Apple Numbers ya da Pages dosyası. Excel ya da CSV olarak dışa aktarın veya listeyi buraya yapıştırın.',
  document: `Bu, Word ya da benzeri bir belge; bunlardan yalnızca .docx olarak kaydedilmiş testler okunur. ${PASTE}`,
  slides: `Bu bir tablo değil, sunum dosyası. ${PASTE}`,
  pdf: `Bu bir tablo değil, PDF dosyası. ${PASTE}`,
  picture: 'Bu bir resim; içindeki yazılar okunamıyor. Listeyi elle yazın ya da bir Excel veya CSV dosyası seçin.',
  archive: 'Bu sıkıştırılmış bir klasör. Önce açın, sonra içindeki Excel ya da CSV dosyasını seçin.',
  markup: `Bu bir web sayfası ya da XML dosyası; bunlardan yalnızca tablolar ve Moodle soruları okunur. Excel'de açılıyorsa ${SAVE_AS}`,
  json: 'JSON dosyalarından yalnızca Teneffüs ve Bil Bakalım soru setleri okunur. Listeyi bir Excel ya da CSV dosyasına yazın.',
  gift: 'Bu, Moodle GIFT biçimine benziyor ama öyle okunamadı. Dışa aktarılan metin dosyasının kendisini seçin.',
  unknown: 'Bu dosya bir tablo ya da metin dosyası değil. Excel, CSV ya da metin dosyası seçin.',
};

const number = (value = 0) => value.toLocaleString('tr');
const AS_TEXT = 'hücre biçimini Metin yapıp yeniden yazın.';

export const TURKISH: Messages = {
  ...DOCUMENT_TURKISH,
  ...ENEMY_TURKISH,
  ...ROSTER_TURKISH,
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

  'no-questions': () => 'Hiç soru bulunamadı. Her satıra bir soru ve cevabını yazın.',
  'columns-not-found': () =>
    'Bir soru, bir de cevap sütunu gerekiyor. Sütunları seçin ya da her satırı “kelime: ipucu” biçiminde yazın.',
  'key-not-found': () =>
    'Soruların seçenekleri var ama doğrusunu gösteren bir sütun yok. Cevap sütununu seçin ya da “Cevap” başlıklı bir sütun ekleyin.',
  'multiple-choice': () =>
    'Bu bir tablo değil, yazılı bir test gibi görünüyor. Soruları numaralı, seçenekleri harfli olarak metin hâlinde yapıştırın.',
  'keys-from-zero': () =>
    'Cevaplar 0’dan başlayarak sayıldı; yani 0, ilk seçenek. Birkaç sorunun doğru cevabını kontrol edin.',
  'columns-guessed': ({ text = '' }) =>
    `Şu sütunlar alınmadı, ama onlarda da soru ya da cevap olabilir: ${text}. Doğru sütunların seçildiğini kontrol edin.`,
  'few-distinct-answers': ({ count }) =>
    `Cevap sütununda yalnızca ${number(count)} farklı değer var. Doğru sütunun seçildiğini kontrol edin.`,
  'other-sheets': ({ text = '' }) => `Her seferinde tek sayfa aktarılır. Şu sayfalarda da soru olabilir: ${text}.`,
  'row-skipped': ({ text = '' }) =>
    `“${text}” başlık sayılıp atlandı. Bu bir soruysa cevabıyla birlikte listeye ekleyin.`,

  'missing-prompt': () => 'Soru yazılmamış. Soruyu yazın ya da satırı çıkarın.',
  'missing-answer': () => 'Cevap yazılmamış. Cevabı yazın ya da satırı çıkarın.',
  'prompt-too-long': ({ length, limit }) =>
    `Soru ${number(length)} karakter; en fazla ${number(limit)} olabilir. Lütfen kısaltın.`,
  'answer-too-long': ({ length, limit }) =>
    `Cevap ${number(length)} karakter; en fazla ${number(limit)} olabilir. Kısaltın ya da sütunların yerini değiştirin.`,
  'key-ambiguous': ({ text = '' }) =>
    `“${text}” hem bir seçeneğin kendisi hem de başka bir seçeneğin sırası. Doğru seçeneği “B şıkkı” gibi harfiyle yazın.`,
  'number-ambiguous': ({ text = '' }) =>
    `“${text}” iki türlü okunabilir. Binleri ayırmadan yazın (1250) ya da ondalık sayının sonuna sıfır ekleyin (1,2500).`,
  'choice-merged': ({ text = '' }) => `“${text}” seçeneği iki kez yazılmış; biri alındı. Seçenekleri kontrol edin.`,
  'first-gap-only': () => 'Kartta birden çok boşluk var. İlki sorulacak, ötekiler dolduruldu.',
  'time-unreadable': ({ text = '' }) =>
    `“${text}” bir süre olarak okunamadığı için alınmadı. Süreyi saniye olarak yazın.`,
  'order-unreadable': ({ text = '' }) =>
    `“${text}” bir seçenek sırası değil. “Sabit” ya da “Karışık” yazın veya boş bırakın.`,
  'tag-too-long': ({ limit }) =>
    `Etiket ${number(limit)} karakterden uzun olduğu için alınmadı. Kalmasını istiyorsanız kısaltın.`,
  'repeated-question': ({ firstRow = 0 }) =>
    `Aynı soru ${firstRow}. satırda da var. İkisini de istemiyorsanız birini silin.`,
  'answer-in-prompt': ({ text = '' }) =>
    `Soruda cevabın kendisi (“${text}”) geçiyor. Soruyu değiştirmek isteyebilirsiniz.`,
  'extra-cells': ({ text = '' }) =>
    `“${text}” sütunların dışında kaldığı için alınmadı. Bu satırdaki bir metinde ayırıcı geçiyorsa o metnin tamamını çift tırnak içine alın.`,
  'became-date': ({ text = '' }) => `Excel buraya yazılanı tarihe çevirmiş (“${text}”). Düzeltmek için ${AS_TEXT}`,
  'date-cell': ({ text = '' }) => `Excel “${text}” değerini tarih ya da saat saymış. Yazdığınız bu değilse ${AS_TEXT}`,
  'error-cell': ({ text = '' }) =>
    `Hücrede Excel'in “${text}” hatası var. Formülü düzeltin ya da metni doğrudan yazın.`,
  'formula-without-value': () =>
    "Bu formülün sonucu dosyada yok. Dosyayı Excel'de açın, düzenlemeyi etkinleştirip yeniden kaydedin.",
  'garbled-text': ({ text = '' }) =>
    `“${text}” içindeki bazı harfler bozulmuş görünüyor. Harfleri düzeltin ya da asıl dosyayı .xlsx veya “CSV UTF-8” olarak kaydedin.`,
};
