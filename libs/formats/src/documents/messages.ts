import type { ProblemParams } from '../problems/messages.en';

type Message = (params: ProblemParams) => string;

/** Moodle's names for the types that we lack, in English and in Turkish. */
const TYPE_NAMES = new Map([
  ['essay', ['essay', 'açık uçlu']],
  ['matching', ['matching', 'eşleştirme']],
  ['cloze', ['cloze, with several gaps', 'çok boşluklu']],
  ['calculated', ['calculated', 'hesaplanmış']],
  ['description', ['description, with no answer', 'cevapsız açıklama']],
  ['ordering', ['ordering', 'sıralama']],
  ['gapselect', ['select missing words', 'eksik sözcükleri seçme']],
  ['ddwtos', ['drag and drop', 'sürükle bırak']],
]);
const typeName = (type = '', language: 0 | 1) => TYPE_NAMES.get(type)?.[language] ?? type;

export const DOCUMENT_ENGLISH = {
  'damaged-document': () => 'The document is damaged or incomplete. Open it in Word and save it anew.',
  'part-too-large': () => 'A table or a paragraph in the document is too large to read. Split the document.',
  'no-test-found': () =>
    'No questions were found. Number the questions and letter their choices. If the document holds a table or a word list, copy that and paste it here.',
  'no-entries': () => 'The file holds no questions. Check that you exported the right ones.',
  'too-many-questions': ({ limit = 0 }) =>
    `The file is over the limit of ${limit.toLocaleString('en')} questions. Split it into smaller files.`,
  'broken-json': () => 'The JSON is damaged or cut short. Export it again.',
  'nested-too-deeply': ({ limit = 0 }) => `The file is nested over the limit of ${limit} levels. Export it again.`,
  'newer-version': () =>
    'A newer Teneffüs wrote this file. Ask your admin to update this one, or export the set as CSV.',
  'cut-short': () => 'The file is cut short here, so questions may be missing. Export it again.',
  'broken-question': () => 'This question is damaged in the file. Export it again, or type it in.',
  'xml-entity': ({ text = '' }) => `The XML entity “${text}” is not expanded. Write out the text that it stands for.`,
  'bad-field': ({ text = '' }) => `The field “${text}” holds a value that it cannot have. Mend it in the file.`,
  'unbalanced-braces': () => 'The answers need one { and one }. Write any other brace as \\{ or \\}.',

  'unsupported-type': ({ text }) =>
    `Teneffüs has no question of this type (${typeName(text, 0)}). Rewrite it as a text, choice, true or false, or number question.`,
  'wildcard-answer': ({ text = '' }) =>
    `The answer “${text}” has a * for any letters, which Teneffüs cannot judge. List the accepted answers in full.`,
  'partial-credit': ({ text = '' }) => `“${text}” earned part of the mark in Moodle. Here it counts as wrong.`,
  'any-one-right': () => 'Moodle took any one of the right choices. Here a pupil must pick them all.',
  'case-ignored': () => 'Moodle told capital letters from small ones in this answer. Teneffüs does not.',
  'unit-ignored': ({ text = '' }) =>
    `Pupils enter only the number here. Make sure that the question names the unit “${text}”.`,
  'other-tolerance': ({ text = '' }) =>
    `A question has one tolerance, so the answer “${text}” with another was left out.`,

  'no-key': () => 'No right answer is marked. Choose it, or add a line such as “Answer: B” under the question.',
  'key-not-a-choice': ({ text = '' }) => `The key “${text}” does not name one of the choices. Choose the right one.`,
  'key-without-choices': ({ text = '' }) =>
    `The key is “${text}”, but no choices were found. Start each with its letter, as in “A)”.`,
  'keys-disagree': ({ text = '' }) => `The question has different keys: ${text}. Choose the right one.`,
  'several-bold': () => 'Several choices are in bold, and all were taken as right. Check them.',
  'key-without-question': ({ text = '' }) =>
    `The key has answers for questions that were not found: ${text}. Check their numbers.`,
  'text-skipped': ({ text = '' }) =>
    `“${text}” is part of no question and was left out. If one needs it, add it there.`,

  'linked-picture': ({ text = '' }) =>
    `The picture “${text}” is not in the file, and links are not followed. Add it to the question after importing.`,
  'unusable-picture': () =>
    'A picture or drawing was left out, because it is not a PNG, JPEG, WebP or GIF. Add it as one after importing.',
  'oversized-picture': ({ limit = 0 }) =>
    `A picture is over ${limit} MB and was left out. Add a smaller one after importing.`,
  'extra-pictures': () => 'A question holds one picture, above its choices. The others were left out.',
  'stray-picture': () => 'A picture that belongs to no question was left out.',
  'picture-choices': () => 'The choices are pictures, and a choice can hold only text. Write them in words.',
  'media-left-out': () => 'The sound or video in this question was left out. Check that it works without it.',

  'too-few-choices': () => 'A choice question needs at least two choices. Add another.',
  'too-many-choices': ({ count = 0, limit = 0 }) =>
    `There are ${count} choices, and the limit is ${limit}. Remove some.`,
  'empty-choice': () => 'One of the choices is empty. Write it, or remove it.',
  'repeated-choice': () => 'Two choices are the same. Change or remove one.',
  'choice-too-long': ({ length = 0, limit = 0 }) =>
    `A choice has ${length} characters, and the limit is ${limit}. Shorten it.`,
  'answer-not-a-choice': () => 'The right answer is not among the choices. Choose one of them.',
  'too-many-answers': ({ count = 0, limit = 0 }) =>
    `There are ${count} answers, and the limit is ${limit}. Remove some.`,
  'not-true-or-false': () => 'The answer must be true or false.',
  'answer-not-a-number': ({ text = '' }) => `The answer “${text}” is not a number. Write one such as 12, 0.5 or 3/4.`,
  'bad-tolerance': () => 'The tolerance must be a number, and not below zero.',
  'explanation-shortened': ({ limit = 0 }) => `The explanation was cut to the limit of ${limit} characters.`,
  'too-many-tags': ({ limit = 0 }) => `Only the first ${limit} tags were kept.`,
  'time-limit-changed': ({ from = 0, to = 0 }) => `The time limit was brought within ${from} to ${to} seconds.`,
} satisfies Record<string, Message>;

export const DOCUMENT_TURKISH: Record<keyof typeof DOCUMENT_ENGLISH, Message> = {
  'damaged-document': () => 'Belge bozuk ya da eksik. Word ile açıp yeniden kaydedin.',
  'part-too-large': () => 'Belgedeki bir tablo ya da paragraf okunamayacak kadar büyük. Belgeyi bölün.',
  'no-test-found': () =>
    'Soru bulunamadı. Soruları numaralayın, seçeneklerin başına harf koyun. Belgede bir tablo ya da kelime listesi varsa kopyalayıp buraya yapıştırın.',
  'no-entries': () => 'Dosyada hiç soru yok. Doğru soruları dışa aktardığınızdan emin olun.',
  'too-many-questions': ({ limit = 0 }) =>
    `Dosya ${limit.toLocaleString('tr')} soruluk sınırı aşıyor. Daha küçük dosyalara bölün.`,
  'broken-json': () => 'JSON bozuk ya da yarım kalmış. Yeniden dışa aktarın.',
  'nested-too-deeply': ({ limit = 0 }) => `Dosya ${limit} düzeylik iç içelik sınırını aşıyor. Yeniden dışa aktarın.`,
  'newer-version': () =>
    'Bu dosyayı Teneffüs’ün daha yeni bir sürümü yazmış. Yöneticinizden güncelleme isteyin ya da seti CSV olarak dışa aktarın.',
  'cut-short': () => 'Dosya burada yarım kalmış; eksik sorular olabilir. Yeniden dışa aktarın.',
  'broken-question': () => 'Bu soru dosyada bozulmuş. Yeniden dışa aktarın ya da soruyu elle yazın.',
  'xml-entity': ({ text = '' }) => `“${text}” XML kısaltması açılmaz. Yerine metnin kendisini yazın.`,
  'bad-field': ({ text = '' }) => `“${text}” alanında geçersiz bir değer var. Dosyada düzeltin.`,
  'unbalanced-braces': () =>
    'Cevaplar bir { ile bir } arasında olmalı. Öteki süslü parantezleri \\{ ve \\} diye yazın.',

  'unsupported-type': ({ text }) =>
    `Teneffüs’te bu türde soru yok (${typeName(text, 1)}). Yazılı cevap, çoktan seçmeli, doğru-yanlış ya da sayı sorusu olarak yeniden yazın.`,
  'wildcard-answer': ({ text = '' }) =>
    `“${text}” cevabındaki * her harfin yerini tutuyor; Teneffüs bunu değerlendiremez. Kabul edilen cevapları tek tek yazın.`,
  'partial-credit': ({ text = '' }) => `“${text}” Moodle’da kısmi puan alıyordu. Burada yanlış sayılır.`,
  'any-one-right': () => 'Moodle’da doğru seçeneklerden biri yetiyordu. Burada öğrenci hepsini seçmeli.',
  'case-ignored': () => 'Moodle bu cevapta büyük ve küçük harfi ayırıyordu. Teneffüs ayırmaz.',
  'unit-ignored': ({ text = '' }) =>
    `Öğrenci burada yalnızca sayıyı girer. “${text}” biriminin soruda geçtiğinden emin olun.`,
  'other-tolerance': ({ text = '' }) => `Bir sorunun tek hata payı olur; payı farklı olan “${text}” cevabı alınmadı.`,

  'no-key': () => 'Doğru cevap belirtilmemiş. Cevabı seçin ya da sorunun altına “Cevap: B” gibi bir satır ekleyin.',
  'key-not-a-choice': ({ text = '' }) => `“${text}” cevabı seçeneklerden birini göstermiyor. Doğru seçeneği seçin.`,
  'key-without-choices': ({ text = '' }) =>
    `Cevap “${text}” ama seçenek bulunamadı. Her seçeneği “A)” gibi kendi harfiyle başlatın.`,
  'keys-disagree': ({ text = '' }) => `Bu soru için farklı cevaplar verilmiş: ${text}. Doğrusunu seçin.`,
  'several-bold': () => 'Birden çok seçenek kalın yazılmış, hepsi doğru sayıldı. Kontrol edin.',
  'key-without-question': ({ text = '' }) =>
    `Cevap anahtarındaki şu numaraların sorusu bulunamadı: ${text}. Numaraları kontrol edin.`,
  'text-skipped': ({ text = '' }) =>
    `“${text}” hiçbir sorunun parçası olmadığı için alınmadı. Gerekiyorsa ilgili soruya ekleyin.`,

  'linked-picture': ({ text = '' }) =>
    `“${text}” resmi dosyanın içinde değil; bağlantılar açılmaz. İçe aktardıktan sonra soruya ekleyin.`,
  'unusable-picture': () =>
    'Bir resim ya da çizim PNG, JPEG, WebP veya GIF olmadığı için alınmadı. İçe aktardıktan sonra resim olarak ekleyin.',
  'oversized-picture': ({ limit = 0 }) =>
    `Bir resim ${limit} MB’tan büyük olduğu için alınmadı. Sonradan daha küçüğünü ekleyin.`,
  'extra-pictures': () => 'Bir soruda, seçeneklerin üstünde tek resim olur. Öteki resimler alınmadı.',
  'stray-picture': () => 'Hiçbir soruya ait olmayan bir resim alınmadı.',
  'picture-choices': () =>
    'Seçenekler resimden oluşuyor, oysa seçenekte yalnızca yazı olabilir. Seçenekleri yazıyla yazın.',
  'media-left-out': () => 'Bu sorudaki ses ya da video alınmadı. Sorunun onsuz da anlaşıldığını kontrol edin.',

  'too-few-choices': () => 'Çoktan seçmeli bir soruda en az iki seçenek olmalı. Bir seçenek daha ekleyin.',
  'too-many-choices': ({ count = 0, limit = 0 }) => `${count} seçenek var, sınır ise ${limit}. Birkaçını silin.`,
  'empty-choice': () => 'Seçeneklerden biri boş. Doldurun ya da silin.',
  'repeated-choice': () => 'İki seçenek aynı. Birini değiştirin ya da silin.',
  'choice-too-long': ({ length = 0, limit = 0 }) => `Bir seçenek ${length} karakter, sınır ise ${limit}. Kısaltın.`,
  'answer-not-a-choice': () => 'Doğru cevap seçenekler arasında yok. Seçeneklerden birini seçin.',
  'too-many-answers': ({ count = 0, limit = 0 }) => `${count} cevap var, sınır ise ${limit}. Birkaçını silin.`,
  'not-true-or-false': () => 'Cevap “doğru” ya da “yanlış” olmalı.',
  'answer-not-a-number': ({ text = '' }) => `“${text}” bir sayı değil. 12, 0,5 ya da 3/4 gibi bir sayı yazın.`,
  'bad-tolerance': () => 'Hata payı bir sayı olmalı ve sıfırdan küçük olmamalı.',
  'explanation-shortened': ({ limit = 0 }) => `Açıklama ${limit} karakterlik sınıra göre kısaltıldı.`,
  'too-many-tags': ({ limit = 0 }) => `Yalnızca ilk ${limit} etiket alındı.`,
  'time-limit-changed': ({ from = 0, to = 0 }) => `Süre ${from}–${to} saniye aralığına çekildi.`,
};
