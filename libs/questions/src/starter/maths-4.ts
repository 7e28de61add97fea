import { choice, claim, estimate, number, right, skill, tex, typed } from './builders';
import { FORGIVING, type LessonSet } from './lesson-set';

export const maths4: LessonSet = {
  key: 'maths-4',
  title: 'Matematik 4: Sayılar, kesirler, şekiller',
  language: 'tr',
  subject: 'maths',
  grade: 4,
  ...FORGIVING,
  questions: [
    ...skill('Doğal sayılar', [
      choice(
        'place-value',
        '47 305 sayısındaki 7’nin basamak değeri kaçtır?',
        ['7', '70', '700', right('7000')],
        '7 rakamı binler basamağında olduğu için yedi tane binliği gösterir.',
      ),
      choice(
        'write-number',
        '“Altı bin kırk” sayısı rakamlarla nasıl yazılır?',
        ['640', right('6040'), '6400', '600 040'],
        'Bu sayıda hiç yüzlük ve birlik olmadığı için o basamaklara 0 yazılır.',
      ),
      number(
        'round-to-hundred',
        '2468 sayısını en yakın yüzlüğe yuvarla.',
        '2500',
        'Onlar basamağındaki rakam 5 ya da daha büyükse sayı üstteki yüzlüğe yuvarlanır.',
      ),
      choice(
        'even-numbers',
        'Hangileri çift sayıdır?',
        [right('738'), '245', right('1590'), '4861'],
        'Birler basamağında 0, 2, 4, 6 ya da 8 bulunan sayılar çifttir.',
      ),
    ]),
    ...skill('Dört işlem', [
      estimate(
        'estimate-sum',
        'Kumbaranda 298 lira var. Deden 405 lira daha verdi. Tahmin et: Yaklaşık kaç liran oldu?',
        ['703', '10'],
        'Sayıları 300 ve 400’e yuvarlayınca 700 buluruz; bu tahmin, gerçek sonuç olan 703’e çok yakındır.',
      ),
      number(
        'cinema-seats',
        'Bir sinemada 12 sıra, her sırada 15 koltuk var. Sinemada kaç koltuk vardır?',
        '180',
        'Çarpmayı parçalayabilirsin: 10 sırada 150, kalan 2 sırada 30 koltuk vardır.',
      ),
      choice(
        'minibuses',
        '50 öğrenci geziye gidecek. Bir minibüs 12 öğrenci alıyorsa en az kaç minibüs gerekir?',
        ['2', '4', right('5'), '6'],
        'Dört minibüse 48 öğrenci biner; kalan 2 öğrenci için bir minibüs daha gerekir.',
      ),
      choice(
        'subtract-from-thousand',
        tex`\(1000 - 364\) işleminin sonucu kaçtır?`,
        [right('636'), '646', '736', '746'],
        tex`Sonucu toplayarak kontrol edebilirsin: \(636 + 364 = 1000\).`,
      ),
    ]),
    ...skill('Kesirler', [
      number(
        'pizza-left',
        'Bir pizza 8 eş dilime bölündü ve 3 dilimi yendi. Pizzanın kaçta kaçı kaldı?',
        '5/8',
        tex`Sekiz eş dilimden beşi kaldığı için pay 5, payda 8 olur: \(\frac{5}{8}\).`,
      ),
      choice(
        'unit-fractions',
        'Aynı pastadan kesilen bu dilimlerden hangisi en büyüktür?',
        [tex`\(\frac{1}{10}\)`, tex`\(\frac{1}{8}\)`, tex`\(\frac{1}{5}\)`, right(tex`\(\frac{1}{3}\)`)],
        'Pasta ne kadar az parçaya bölünürse her dilim o kadar büyük olur.',
      ),
      number(
        'marbles',
        tex`20 misketin \(\frac{3}{4}\)’ü mavidir. Kaç misket mavidir?`,
        '15',
        'Misketleri dört eş gruba ayırınca her grupta 5, üç grupta 15 misket olur.',
      ),
      claim(
        'add-like-fractions',
        tex`\(\frac{2}{7} + \frac{3}{7}\) işleminin sonucu \(\frac{5}{14}\) olur.`,
        false,
        tex`Paydalar eşitse yalnızca paylar toplanır; sonuç \(\frac{5}{7}\) olur.`,
      ),
    ]),
    ...skill('Ölçme', [
      number(
        'film-minutes',
        'Bir çizgi film 1 saat 25 dakika sürüyor. Bu süre kaç dakikadır?',
        '85',
        tex`Bir saat 60 dakikadır: \(60 + 25 = 85\).`,
      ),
      choice(
        'height',
        'Boyu 1 metre 5 santimetre olan bir fidan kaç santimetredir?',
        ['15', right('105'), '150', '1005'],
        'Bir metre 100 santimetredir; 5 santimetre daha eklenince 105 olur.',
      ),
      claim(
        'cotton-and-iron',
        '1 kilogram demir, 1000 gram pamuktan daha ağırdır.',
        false,
        '1 kilogram tam 1000 gramdır; pamuk yalnızca daha çok yer kaplar.',
      ),
      number(
        'fence',
        'Kenarları 9 metre ve 6 metre olan dikdörtgen bir bahçenin çevresi kaç metredir?',
        '30',
        tex`Çevre, dört kenarın toplamıdır: \(9 + 6 + 9 + 6 = 30\).`,
      ),
    ]),
    ...skill('Geometri', [
      choice(
        'obtuse-angle',
        'Hangisi bir geniş açının ölçüsüdür?',
        [tex`\(45^\circ\)`, tex`\(90^\circ\)`, right(tex`\(120^\circ\)`), tex`\(180^\circ\)`],
        tex`Geniş açı, dik açıdan (\(90^\circ\)) büyük, doğru açıdan (\(180^\circ\)) küçüktür.`,
      ),
      typed(
        'equilateral',
        'Üç kenarı da aynı uzunlukta olan üçgenin adı',
        ['eşkenar', 'eşkenar üçgen'],
        'Eşkenar üçgenin kenarları gibi üç açısı da birbirine eşittir.',
      ),
      choice(
        'cube-facts',
        'Küp için hangileri doğrudur?',
        [right('6 yüzü vardır.'), '6 köşesi vardır.', right('12 ayrıtı vardır.'), 'Yüzleri üçgendir.'],
        'Küpün 6 kare yüzü, 8 köşesi ve 12 ayrıtı vardır.',
      ),
      claim(
        'square-symmetry',
        'Karenin dört simetri doğrusu vardır.',
        true,
        'Kare bir kâğıdı yatay, dikey ve iki köşegeni boyunca katlayınca parçalar tam üst üste gelir.',
      ),
    ]),
  ],
};
