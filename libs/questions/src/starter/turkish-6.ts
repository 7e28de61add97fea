import { STRICT } from '../judge';
import { choice, claim, right, skill, typed } from './builders';
import type { LessonSet } from './lesson-set';

export const turkish6: LessonSet = {
  key: 'turkish-6',
  title: 'Türkçe 6: Anlamın peşinde',
  language: 'tr',
  subject: 'turkish',
  grade: 6,
  ...STRICT,
  questions: [
    ...skill('Sözcükte anlam', [
      typed(
        'term',
        '“Açı”, “nota”, “penaltı” gibi bir bilim, sanat ya da spor dalına özgü sözcüklerin genel adı',
        ['terim', 'terimler', 'terim anlam', 'terim anlamlı'],
        'Terimler bir alanın özel kavramlarını karşılar: “açı” matematiğe, “nota” müziğe, “penaltı” spora aittir.',
      ),
      typed(
        'idiom',
        '“Göze girmek”, “etekleri zil çalmak” gibi, öğüt vermeden bir durumu anlatan kalıplaşmış söz',
        ['deyim', 'deyimler', 'tabir'],
        'Deyimler bir durumu etkili biçimde anlatır, atasözleri ise öğüt verir ya da genel bir yargı bildirir.',
      ),
      choice(
        'figurative',
        '“Soğuk” sözcüğü hangi cümlede mecaz anlamda kullanılmıştır?',
        [
          'Soğuk su içince dişim sızladı.',
          right('Bize çok soğuk davrandı.'),
          'Bu kış çok soğuk geçti.',
          'Çorbayı soğuk sevmem.',
        ],
        'Burada “soğuk” düşük sıcaklığı değil, ilgisiz ve sevgisiz bir tavrı anlatır.',
      ),
      choice(
        'proverb-together',
        'Hangi atasözü dayanışmayı anlatır?',
        [
          'Ağaç yaşken eğilir.',
          'İşleyen demir ışıldar.',
          'Sakla samanı, gelir zamanı.',
          right('Birlikten kuvvet doğar.'),
        ],
        'Dayanışma, tek başına zor olan bir işi birbirine destek olarak başarmaktır.',
      ),
    ]),
    ...skill('Cümlede anlam', [
      choice(
        'subjective',
        'Hangi cümle özneldir?',
        [
          'Roman on iki bölümden oluşuyor.',
          'Romanın kapağı mavi.',
          right('Romanın sonu çok sıkıcı.'),
          'Roman geçen yıl basıldı.',
        ],
        'Öznel yargılar kişiden kişiye değişir; birinin sıkıcı bulduğunu başkası sevebilir.',
      ),
      choice(
        'purpose',
        'Hangi cümlede amaç-sonuç ilişkisi vardır?',
        [
          'Yağmur yağdığı için maç ertelendi.',
          right('Kitap almak için çarşıya çıktı.'),
          'Erken gelirsen oyun oynarız.',
          'Yorulduğundan erkenden uyudu.',
        ],
        'Amaç bildiren cümlede “için” yerine “amacıyla” getirilebilir: “Kitap almak amacıyla çarşıya çıktı.”',
      ),
      claim(
        'condition',
        '“Ödevini bitirirsen parka gidebilirsin.” cümlesinde koşul anlamı vardır.',
        true,
        'Parka gitmek, ödevin bitmesi koşuluna bağlanmıştır.',
      ),
      choice(
        'personification',
        '“Yaşlı çınar, kuşlara masallar anlatıyordu.” cümlesinde hangi söz sanatı vardır?',
        ['Benzetme', 'Karşıtlık (tezat)', right('Kişileştirme'), 'Abartma'],
        'İnsana özgü bir davranış olan masal anlatmak, bir ağaca verilmiştir.',
      ),
    ]),
    ...skill('Sözcük türleri ve ekler', [
      typed(
        'adjective',
        '“Kırmızı elma”, “üç kalem” örneklerindeki gibi adı niteleyen ya da belirten sözcük türü',
        ['sıfat', 'ön ad', 'sıfatlar'],
        'Sıfatlar adın önüne gelir ve “nasıl, kaç, hangi” gibi sorulara cevap verir.',
      ),
      typed(
        'pronoun',
        '“Ben”, “sen”, “onlar” gibi adın yerini tutan sözcük türü',
        ['zamir', 'adıl', 'zamirler', 'kişi zamiri', 'şahıs zamiri'],
        '“Ayşe geldi.” yerine “O geldi.” dediğimizde “o” zamiri adın yerini tutar.',
      ),
      choice(
        'derived-words',
        'Hangileri yapım eki almıştır?',
        [right('gözlük'), 'evler', right('simitçi'), 'okulda', right('tuzsuz')],
        'Yapım eki yeni bir sözcük türetir; “-ler” ve “-da” ise çekim ekidir.',
      ),
      choice(
        'root',
        '“Balıkçılık” sözcüğünün kökü hangisidir?',
        ['bal', right('balık'), 'balıkçı', 'balıkçılık'],
        'Kök, sözcüğün bütünüyle anlam ilişkisi olan en küçük parçadır; “bal” ile balıkçılığın ilgisi yoktur.',
      ),
    ]),
    ...skill('Yazım ve noktalama', [
      choice(
        'conjunction-de',
        'Hangi cümlede “de” yanlış yazılmıştır?',
        ['Anahtarım evde kalmış.', 'Sen de bizimle gel.', right('Bende seni özledim.'), 'Bahçede kimse yoktu.'],
        '“Dahi” anlamındaki “de” bağlaçtır ve ayrı yazılır: “Ben de seni özledim.”',
      ),
      choice(
        'spelled-right',
        'Hangileri doğru yazılmıştır?',
        [right('yalnız'), 'yanlız', 'yalnış', right('yanlış'), right('her şey'), 'herşey'],
        '“Yalnız” sözcüğünü “yalın”, “yanlış” sözcüğünü “yanılmak” ile hatırlayabilirsin; “her şey” ise ayrı yazılır.',
      ),
      claim(
        'conjunction-ki',
        '“Duydumki okul değiştiriyormuşsun.” cümlesinde yazım yanlışı yoktur.',
        false,
        'Buradaki “ki” bağlaçtır ve ayrı yazılır: “Duydum ki…”',
      ),
      choice(
        'colon',
        '“Çantamda şunlar var ( ) defter, kalem, silgi.” cümlesinde ayraçla gösterilen yere hangi işaret gelir?',
        ['Noktalı virgül', 'Üç nokta', 'Virgül', right('İki nokta')],
        'Ardından örnek ya da açıklama gelecek cümlenin sonuna iki nokta konur.',
      ),
    ]),
    ...skill('Metin türleri', [
      typed(
        'fable',
        'Kahramanları çoğunlukla konuşan hayvanlar olan, sonunda ders veren kısa anlatı',
        ['fabl', 'öykünce'],
        'Ezop ile La Fontaine, fabllarıyla tanınır.',
      ),
      typed(
        'rhyme',
        'Şiirde dize sonlarındaki ses benzerliği',
        ['kafiye', 'uyak'],
        'Dize sonlarındaki “taş” ve “baş” sözcükleri, ortak “aş” sesleriyle kafiye oluşturur.',
      ),
      choice(
        'diary',
        'Yaşananların tarih atılarak günü gününe yazıldığı tür hangisidir?',
        ['Anı', right('Günlük'), 'Biyografi', 'Mektup'],
        'Günlük sıcağı sıcağına, anı ise olayların üzerinden zaman geçtikten sonra yazılır.',
      ),
      claim(
        'fairy-tale',
        'Masallarda olayların geçtiği yer ve zaman kesin olarak bellidir.',
        false,
        'Masallar “evvel zaman içinde”, Kafdağı’nın ardı gibi hayalî yerlerde geçer.',
      ),
    ]),
  ],
};
