import { choice, claim, estimate, number, right, skill, tex, typed } from './builders';
import { ANY_KEYBOARD, type LessonSet } from './lesson-set';

export const maths8: LessonSet = {
  key: 'maths-8',
  title: 'Matematik 8: Üsler, kökler, denklemler',
  language: 'tr',
  subject: 'maths',
  grade: 8,
  ...ANY_KEYBOARD,
  questions: [
    ...skill('Üslü ifadeler', [
      number(
        'negative-exponent',
        tex`\(2^{-3}\) ifadesinin değerini kesir olarak yaz.`,
        '1/8',
        tex`Negatif üs sayıyı negatif yapmaz, çarpmaya göre tersini aldırır: \(2^{-3} = \frac{1}{2^3} = \frac{1}{8}\).`,
      ),
      choice(
        'multiply-powers',
        tex`\(3^4 \cdot 3^2\) işleminin sonucu hangisidir?`,
        [tex`\(3^8\)`, right(tex`\(3^6\)`), tex`\(9^6\)`, tex`\(9^8\)`],
        'Tabanları aynı olan üslü ifadeler çarpılırken taban korunur, üsler toplanır.',
      ),
      choice(
        'scientific-notation',
        '0,00045 sayısının bilimsel gösterimi hangisidir?',
        [
          tex`\(45 \cdot 10^{-5}\)`,
          tex`\(4{,}5 \cdot 10^{4}\)`,
          tex`\(4{,}5 \cdot 10^{-3}\)`,
          right(tex`\(4{,}5 \cdot 10^{-4}\)`),
        ],
        'Katsayı en az 1 ve 10’dan küçük olmalıdır; virgül dört basamak sağa kayınca üs −4 olur.',
      ),
      claim(
        'minus-and-square',
        tex`\(-3^2\) ile \((-3)^2\) birbirine eşittir.`,
        false,
        tex`Parantez yoksa üs eksi işaretini kapsamaz: \(-3^2 = -9\), ama \((-3)^2 = 9\).`,
      ),
    ]),
    ...skill('Kareköklü ifadeler', [
      estimate(
        'root-of-fifty',
        tex`\(\sqrt{50}\) yaklaşık kaçtır? Tahmininde en çok 0,1 yanılabilirsin.`,
        ['7,07', '0,1'],
        tex`50 sayısı \(7^2 = 49\) sayısından biraz büyük olduğu için karekökü de 7’den biraz büyüktür: yaklaşık 7,07.`,
      ),
      number(
        'root-of-decimal',
        tex`\(\sqrt{0{,}09}\) kaçtır? Ondalık gösterimle yaz.`,
        '0,3',
        tex`\(0{,}3 \cdot 0{,}3 = 0{,}09\) olduğundan karekök 0,3 olur.`,
      ),
      choice(
        'add-roots',
        tex`\(\sqrt{8} + \sqrt{18}\) işleminin sonucu hangisidir?`,
        [tex`\(\sqrt{26}\)`, right(tex`\(5\sqrt{2}\)`), tex`\(6\sqrt{2}\)`, tex`\(13\sqrt{2}\)`],
        tex`Kök içleri toplanmaz, önce eşitlenir: \(2\sqrt{2} + 3\sqrt{2} = 5\sqrt{2}\).`,
      ),
      choice(
        'irrationals',
        'Hangileri irrasyonel sayıdır?',
        [
          right(tex`\(\sqrt{2}\)`),
          tex`\(\sqrt{16}\)`,
          right(tex`\(\pi\)`),
          tex`\(\frac{22}{7}\)`,
          tex`\(0{,}\overline{3}\)`,
        ],
        tex`İrrasyonel sayılar iki tam sayının oranı olarak yazılamaz; \(\frac{22}{7}\) kesri \(\pi\) sayısına yalnızca yakındır.`,
      ),
    ]),
    ...skill('Cebir', [
      number(
        'solve-equation',
        tex`\(5x - 4 = 2x + 17\) denklemini sağlayan \(x\) kaçtır?`,
        '7',
        tex`Bilinmeyenler bir yanda toplanınca \(3x = 21\), buradan \(x = 7\) bulunur.`,
      ),
      choice(
        'square-of-sum',
        tex`\((x + 3)^2\) ifadesi hangisiyle özdeştir?`,
        [tex`\(x^2 + 9\)`, tex`\(x^2 + 3x + 9\)`, right(tex`\(x^2 + 6x + 9\)`), tex`\(x^2 + 6x + 6\)`],
        tex`Ortadaki terim, iki terimin çarpımının iki katıdır: \(2 \cdot x \cdot 3 = 6x\).`,
      ),
      number(
        'difference-of-squares',
        tex`\(51^2 - 49^2\) işleminin sonucu kaçtır?`,
        '200',
        tex`İki kare farkı işi kısaltır: \((51 - 49)(51 + 49) = 2 \cdot 100\).`,
      ),
      choice(
        'flip-inequality',
        tex`\(-2x > 6\) eşitsizliğinin çözümü hangisidir?`,
        [right(tex`\(x < -3\)`), tex`\(x > -3\)`, tex`\(x < 3\)`, tex`\(x > 3\)`],
        'İki taraf negatif bir sayıya bölününce eşitsizlik yön değiştirir.',
      ),
    ]),
    ...skill('Olasılık', [
      number(
        'die-above-four',
        'Hilesiz bir zar atılıyor. Üst yüze 4’ten büyük bir sayı gelme olasılığını kesir olarak yaz.',
        '1/3',
        tex`Altı olası durumdan ikisi (5 ve 6) uygundur: \(\frac{2}{6} = \frac{1}{3}\).`,
      ),
      number(
        'red-ball',
        'Bir torbada renkleri dışında özdeş 3 kırmızı ve 9 mavi top var. Rastgele çekilen topun kırmızı olma olasılığı yüzde kaçtır?',
        '%25',
        tex`Kırmızılar mavilere değil, bütün toplara oranlanır: \(\frac{3}{12} = \frac{25}{100}\).`,
      ),
      claim(
        'coin-memory',
        'Hilesiz bir para üç kez üst üste yazı geldiyse dördüncü atışta tura gelme olasılığı daha yüksektir.',
        false,
        tex`Para önceki atışları hatırlamaz; tura olasılığı her atışta \(\frac{1}{2}\) olur.`,
      ),
      choice(
        'not-a-probability',
        'Hangisi bir olayın olasılığı olamaz?',
        [tex`\(0\)`, tex`\(\frac{2}{3}\)`, tex`\(1\)`, right(tex`\(\frac{5}{4}\)`)],
        'Olasılık en az 0 (imkânsız olay), en çok 1 (kesin olay) olur.',
      ),
    ]),
    ...skill('Üçgenler', [
      number(
        'ladder',
        '13 metrelik bir merdivenin ayağı, dik bir duvardan 5 metre uzakta, düz zeminde duruyor. Merdivenin ucu duvara kaç metre yükseklikte değer?',
        '12',
        tex`Pisagor bağıntısına göre \(h^2 = 13^2 - 5^2 = 144\), yani \(h = 12\) olur.`,
      ),
      typed(
        'hypotenuse',
        'Dik üçgende dik açının karşısındaki kenar',
        ['hipotenüs'],
        'En büyük açının karşısında olduğu için hipotenüs, dik üçgenin en uzun kenarıdır.',
      ),
      choice(
        'triangle-inequality',
        'Uzunlukları verilen çubuklardan hangi üçüyle bir üçgen kurulabilir?',
        ['2 cm, 3 cm, 6 cm', '4 cm, 4 cm, 8 cm', right('5 cm, 6 cm, 9 cm'), '1 cm, 7 cm, 9 cm'],
        tex`Kısa iki kenarın toplamı en uzun kenardan büyük olmalıdır: \(5 + 6 > 9\).`,
      ),
      claim(
        'congruent-are-similar',
        'Eş üçgenler aynı zamanda benzerdir.',
        true,
        'Eş üçgenler, benzerlik oranı 1 olan benzer üçgenlerdir.',
      ),
    ]),
  ],
};
