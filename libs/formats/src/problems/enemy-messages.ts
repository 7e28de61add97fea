import type { ProblemParams } from './messages.en';

type Message = (params: ProblemParams) => string;

const en = (value = 0) => value.toLocaleString('en');
const tr = (value = 0) => value.toLocaleString('tr');

export const ENEMY_ENGLISH = {
  'columns-missing': ({ text = '' }) =>
    `These columns were not found: ${text}. Add them to the header row, or choose them.`,
  'no-enemies': () => 'No enemies were found. Write one on each row under the header.',
  'other-enemy-sheets': ({ text = '' }) => `One sheet is imported at a time. These hold enemies too: ${text}.`,
  'emoji-column-missing': () => 'There is no enemy_emoji column, so every enemy gets the same picture.',
  'layers-without-normal': ({ text = '' }) =>
    `The file has no normal enemy for these layers: ${text}. On its own it cannot be published.`,
  'layers-without-boss': ({ text = '' }) =>
    `The file has no boss for these layers: ${text}. On its own it cannot be published.`,
  'missing-value': () => 'This cell is empty. Fill it in, or delete the row.',
  'repeated-id': ({ text = '', firstRow = 0 }) =>
    `The id “${text}” is on row ${firstRow} too. Give each enemy its own.`,
  'text-too-long': ({ length, limit }) =>
    `This has ${en(length)} characters, and the limit is ${en(limit)}. Shorten it.`,
  'not-a-number': ({ text = '' }) => `“${text}” is not a number. Write it in digits only.`,
  'not-positive': ({ text = '' }) => `“${text}” must be greater than 0.`,
  'number-too-large': ({ text = '', limit }) => `“${text}” is over the limit of ${en(limit)}.`,
  'number-became-date': ({ text = '' }) =>
    `Excel turned this number into the date “${text}”. Format the cell as Number, and type it again with your computer's decimal mark.`,
  'level-out-of-range': ({ text = '', limit }) =>
    `The level must be a whole number from 1 to ${en(limit)}, not “${text}”.`,
  'unknown-type': ({ text = '' }) => `The type must be “normal” or “boss”, not “${text}”.`,
  'emoji-lost': () =>
    'The emoji became question marks when the file was saved. Save the original as .xlsx or “CSV UTF-8”.',
  'emoji-missing': () => 'There is no emoji, so a stand-in is shown.',
  'hp-out-of-range': ({ from, to }) => `The usual HP for this type is ${en(from)} to ${en(to)}.`,
  'multiplier-out-of-range': ({ from, to }) => `The usual multiplier at this level is ${en(from)} to ${en(to)}.`,
  'never-drawn': () => 'No layer draws this enemy. Normal enemies have levels 1 to 10, and bosses 3 to 12.',
  'unknown-ability': ({ text = '' }) =>
    `The ability “${text}” is not defined, so it does nothing until you map it to one that is.`,
  'separator-joined': () =>
    'The description has a separator outside quotes. Its parts were joined again; check the text.',
  'cells-past-header': ({ text = '' }) => `“${text}” is outside the columns and was left out.`,
} satisfies Record<string, Message>;

export const ENEMY_TURKISH: Record<keyof typeof ENEMY_ENGLISH, Message> = {
  'columns-missing': ({ text = '' }) =>
    `Şu sütunlar bulunamadı: ${text}. Başlık satırına ekleyin ya da sütunları kendiniz seçin.`,
  'no-enemies': () => 'Hiç düşman bulunamadı. Başlığın altındaki her satıra bir düşman yazın.',
  'other-enemy-sheets': ({ text = '' }) => `Bir seferde tek sayfa aktarılır. Şu sayfalarda da düşman var: ${text}.`,
  'emoji-column-missing': () => 'enemy_emoji sütunu yok; bütün düşmanlar aynı resimle gösterilir.',
  'layers-without-normal': ({ text = '' }) =>
    `Dosyada şu katmanlar için normal düşman yok: ${text}. Tek başına yayımlanamaz.`,
  'layers-without-boss': ({ text = '' }) => `Dosyada şu katmanlar için boss yok: ${text}. Tek başına yayımlanamaz.`,
  'missing-value': () => 'Bu hücre boş. Doldurun ya da satırı silin.',
  'repeated-id': ({ text = '', firstRow = 0 }) =>
    `“${text}” kimliği ${firstRow}. satırda da var. Her düşmana ayrı bir kimlik verin.`,
  'text-too-long': ({ length, limit }) => `Bu yazı ${tr(length)} karakter; sınır ${tr(limit)}. Kısaltın.`,
  'not-a-number': ({ text = '' }) => `“${text}” bir sayı değil. Yalnızca rakamla yazın.`,
  'not-positive': ({ text = '' }) => `Değer 0’dan büyük olmalı; “${text}” yazılmış.`,
  'number-too-large': ({ text = '', limit }) => `“${text}” çok büyük; sınır ${tr(limit)}.`,
  'number-became-date': ({ text = '' }) =>
    `Excel bu sayıyı tarihe çevirmiş (“${text}”). Hücrenin biçimini Sayı yapın ve ondalığı virgülle yeniden yazın.`,
  'level-out-of-range': ({ text = '', limit }) =>
    `Seviye 1 ile ${tr(limit)} arasında bir tam sayı olmalı; “${text}” yazılmış.`,
  'unknown-type': ({ text = '' }) => `Tür “normal” ya da “boss” olmalı; “${text}” yazılmış.`,
  'emoji-lost': () =>
    'Dosya kaydedilirken emoji soru işaretine dönüşmüş. Asıl dosyayı .xlsx ya da “CSV UTF-8” olarak kaydedin.',
  'emoji-missing': () => 'Emoji yazılmamış; yerine yedek bir resim gösterilir.',
  'hp-out-of-range': ({ from, to }) => `Bu türde can genellikle ${tr(from)} ile ${tr(to)} arasındadır.`,
  'multiplier-out-of-range': ({ from, to }) => `Bu seviyede çarpan genellikle ${tr(from)} ile ${tr(to)} arasındadır.`,
  'never-drawn': () => 'Bu düşman hiçbir katmanda çıkmaz. Normal düşmanlar 1–10, boss’lar 3–12 seviyesinde olur.',
  'unknown-ability': ({ text = '' }) =>
    `“${text}” yeteneği tanımlı değil. Tanımlı bir yetenekle eşleştirilene kadar etkisi olmaz.`,
  'separator-joined': () =>
    'Açıklamada tırnak içine alınmamış bir ayırıcı var. Parçalar birleştirildi; yazıyı kontrol edin.',
  'cells-past-header': ({ text = '' }) => `“${text}” sütunların dışında kaldığı için alınmadı.`,
};
