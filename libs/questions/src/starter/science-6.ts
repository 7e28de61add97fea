import { choice, claim, number, right, skill, typed } from './builders';
import { ANY_KEYBOARD, type LessonSet } from './lesson-set';

export const science6: LessonSet = {
  key: 'science-6',
  title: 'Fen Bilimleri 6: Gezegenlerden devrelere',
  language: 'tr',
  subject: 'science',
  grade: 6,
  ...ANY_KEYBOARD,
  questions: [
    ...skill('Güneş sistemi', [
      typed(
        'largest-planet',
        'Güneş sisteminin en büyük gezegeni',
        ['Jüpiter'],
        'Bir gaz devi olan Jüpiter’in çapı, Dünya’nınkinin yaklaşık 11 katıdır.',
      ),
      choice(
        'rocky-planets',
        'Hangileri karasal (kayaç) gezegendir?',
        [right('Merkür'), 'Satürn', right('Mars'), 'Neptün', right('Venüs')],
        'Güneş’e en yakın dört gezegen olan Merkür, Venüs, Dünya ve Mars karasaldır.',
      ),
      choice(
        'solar-eclipse',
        'Güneş tutulmasında hangi gök cismi öteki ikisinin arasındadır?',
        ['Dünya', right('Ay'), 'Güneş'],
        'Ay, Güneş ile Dünya’nın arasına girince gölgesi Dünya’nın bir bölümüne düşer.',
      ),
      claim(
        'lunar-eclipse',
        'Ay tutulması yalnızca dolunay evresinde olabilir.',
        true,
        'Ay, Dünya’nın gölgesine ancak Dünya onunla Güneş’in arasındayken, yani dolunayda girebilir.',
      ),
    ]),
    ...skill('Vücudumuzdaki sistemler', [
      typed(
        'cerebellum',
        'İp üstünde yürüyen cambazın dengesini ve kaslarının uyumunu yöneten, beynin arka altındaki yapı',
        ['beyincik'],
        'Beyincik, kasların uyum içinde çalışmasını sağlayarak vücudu dengede tutar.',
      ),
      typed(
        'hormone',
        'İç salgı bezlerinin kana verdiği, insülin ve adrenalin gibi kimyasal habercilerin genel adı',
        ['hormon', 'hormonlar'],
        'Hormonlar kanla taşınır ve hedef organların çalışmasını düzenler.',
      ),
      choice(
        'reflex',
        'Eline iğne batınca onu düşünmeden çekmeni hangi yapı yönetir?',
        ['Beyin', 'Hipofiz bezi', right('Omurilik'), 'Tiroit bezi'],
        'Bu refleksi omurilik yönettiği için elini, daha acıyı fark etmeden çekersin.',
      ),
      choice(
        'blood-sugar',
        'Kan şekerini düşüren insülini hangi organ salgılar?',
        ['Karaciğer', 'Mide', 'Böbrek', right('Pankreas')],
        'Pankreas, kan şekerini insülinle düşürür, glukagonla yükseltir.',
      ),
    ]),
    ...skill('Kuvvet ve hareket', [
      typed(
        'resultant',
        'Bir cisme etki eden bütün kuvvetlerin yaptığı etkiyi tek başına yapan kuvvete verilen ad',
        ['bileşke', 'bileşke kuvvet', 'net kuvvet', 'net'],
        'Aynı yönlü kuvvetler toplanarak, zıt yönlüler çıkarılarak bileşke bulunur.',
      ),
      choice(
        'tug-of-war',
        'Bir halatı bir takım 300 N ile doğuya, öteki 250 N ile batıya çekiyor. Net kuvvet nedir?',
        ['550 N, doğuya', '50 N, batıya', right('50 N, doğuya'), '550 N, batıya'],
        'Zıt yönlü kuvvetlerin farkı alınır; net kuvvet büyük olanın yönündedir.',
      ),
      number(
        'cyclist',
        'Sabit süratle giden bir bisikletli 20 saniyede 100 metre yol alıyor. Sürati saniyede kaç metredir?',
        '5',
        'Sürat, alınan yolun geçen zamana bölünmesiyle bulunur: 100 ÷ 20 = 5 m/s.',
      ),
      claim(
        'book-at-rest',
        'Masada duran bir kitaba hiçbir kuvvet etki etmez.',
        false,
        'Yer çekimi kitabı aşağı çeker, masa ise yukarı iter; bu iki kuvvet birbirini dengeler.',
      ),
    ]),
    ...skill('Madde ve yoğunluk', [
      typed(
        'density',
        'Bir maddenin kütlesi hacmine bölününce bulunan ayırt edici özellik',
        ['yoğunluk', 'öz kütle'],
        'Kütlesi 20 g, hacmi 10 cm³ olan bir cismin yoğunluğu 2 g/cm³ olur.',
      ),
      choice(
        'floating-ice',
        'Buz neden suda yüzer?',
        [
          'Sudan daha soğuk olduğu için',
          right('Sudan daha az yoğun olduğu için'),
          'Katılar sıvılarda hep yüzdüğü için',
          'Donarken kütlesi azaldığı için',
        ],
        'Su donarken kütlesi değişmez ama hacmi artar; böylece yoğunluğu azalır.',
      ),
      claim(
        'half-a-bar',
        'Bir demir çubuk ikiye bölünürse parçaların yoğunluğu yarıya iner.',
        false,
        'Kütleyle birlikte hacim de aynı oranda azaldığı için yoğunluk değişmez.',
      ),
      choice(
        'oil-and-water',
        'Bir bardağa su ve zeytinyağı konup bekleniyor. Ne gözlenir?',
        [right('Yağ üstte toplanır.'), 'Yağ dibe çöker.', 'Yağ suda çözünür.', 'Yağ tam ortada kalır.'],
        'Birbirine karışmayan sıvılardan yoğunluğu küçük olan üstte kalır.',
      ),
    ]),
    ...skill('Elektrik', [
      typed(
        'insulator',
        'Plastik ve cam gibi, elektriği iletmeyen maddelere verilen ad',
        ['yalıtkan', 'yalıtkan madde', 'yalıtkanlar', 'izolatör'],
        'Kabloların dışı, bizi çarpılmaktan korumak için yalıtkan maddeyle kaplanır.',
      ),
      choice(
        'conductors',
        'Hangileri elektriği iletir?',
        [right('Bakır tel'), 'Kuru tahta', right('Tuzlu su'), 'Lastik silgi', right('Demir çivi')],
        'Metaller ve tuzlu su iletkendir; kuru tahta ile lastik, devreyi tamamlayamaz.',
      ),
      choice(
        'least-resistance',
        'Aynı metalden yapılmış tellerden hangisinin direnci en küçüktür?',
        ['Uzun ve ince', 'Uzun ve kalın', 'Kısa ve ince', right('Kısa ve kalın')],
        'Tel kısaldıkça ve kalınlaştıkça direnci azalır.',
      ),
      claim(
        'dimmer-bulb',
        'Pili değişmeyen basit bir devrede telin direnci artarsa ampul daha sönük yanar.',
        true,
        'Direnç arttıkça elektriğin iletimi zorlaşır ve ampulün parlaklığı azalır.',
      ),
    ]),
  ],
};
