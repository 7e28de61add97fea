import { choice, claim, estimate, number, right, skill, tex } from './builders';
import { ANY_KEYBOARD, type LessonSet } from './lesson-set';

export const maths6: LessonSet = {
  key: 'maths-6',
  title: 'Matematik 6: Çarpanlardan çembere',
  language: 'tr',
  subject: 'maths',
  grade: 6,
  ...ANY_KEYBOARD,
  questions: [
    ...skill('Çarpanlar ve katlar', [
      choice(
        'primes',
        'Hangileri asal sayıdır?',
        ['1', right('2'), '9', right('17'), '21', right('29')],
        'Asal sayının tam iki çarpanı vardır; 1’in bir, 9’un üç, 21’in dört çarpanı olduğu için bunlar asal değildir.',
      ),
      choice(
        'divisible-by-three',
        'Hangisi 3 ile kalansız bölünür?',
        ['143', '253', right('471'), '503'],
        'Rakamlarının toplamı 3’ün katı olan sayı 3’e bölünür: 4 + 7 + 1 = 12.',
      ),
      number(
        'two-buses',
        'Bir duraktan mavi otobüs 6, kırmızı otobüs 8 dakikada bir kalkıyor. Birlikte kalktıktan en az kaç dakika sonra yine birlikte kalkarlar?',
        '24',
        'Hem 6’nın hem 8’in katı olan en küçük pozitif sayı 24’tür.',
      ),
      claim(
        'odd-is-prime',
        'Bütün tek sayılar asaldır.',
        false,
        'Örneğin 15 tektir ama 3’e ve 5’e de bölündüğü için asal değildir.',
      ),
    ]),
    ...skill('Kesirler', [
      number(
        'add-fractions',
        tex`\(\frac{1}{2} + \frac{1}{3}\) işleminin sonucunu kesir olarak yaz.`,
        '5/6',
        tex`Önce paydalar eşitlenir: \(\frac{3}{6} + \frac{2}{6} = \frac{5}{6}\).`,
      ),
      number(
        'multiply-fractions',
        tex`Bir pastanın \(\frac{3}{4}\)’ü duruyordu. Ece bunun yarısını yedi. Ece bütün pastanın kaçta kaçını yedi?`,
        '3/8',
        tex`Yarısını bulmak, \(\frac{1}{2}\) ile çarpmaktır: \(\frac{3}{4} \times \frac{1}{2} = \frac{3}{8}\).`,
      ),
      choice(
        'divide-by-quarter',
        tex`3 litre limonata, \(\frac{1}{4}\) litrelik kaç bardağı doldurur?`,
        ['4', '7', '9', right('12')],
        tex`Her litre 4 bardak doldurur: \(3 \div \frac{1}{4} = 12\).`,
      ),
      choice(
        'largest-fraction',
        'Hangi kesir en büyüktür?',
        [right(tex`\(\frac{3}{4}\)`), tex`\(\frac{5}{8}\)`, tex`\(\frac{7}{12}\)`, tex`\(\frac{2}{3}\)`],
        tex`Paydalar 24’te eşitlenince en büyük pay \(\frac{3}{4} = \frac{18}{24}\) kesrinde olur.`,
      ),
    ]),
    ...skill('Ondalık gösterim', [
      choice(
        'largest-decimal',
        'Hangi sayı en büyüktür?',
        ['0,45', right('0,5'), '0,405', '0,099'],
        'Basamak sayısına değil, önce onda birler basamağına bakılır: 0,500 sayısı 0,450’den büyüktür.',
      ),
      number(
        'ribbon',
        '5 metrelik kurdelenin 1,75 metresi kesildi. Geriye kaç metre kaldı?',
        '3,25',
        'Virgüller alt alta gelecek biçimde çıkarılır: 5,00 − 1,75 = 3,25.',
      ),
      choice(
        'multiply-decimals',
        tex`\(0{,}3 \times 0{,}2\) işleminin sonucu kaçtır?`,
        ['0,6', '0,5', right('0,06'), '0,006'],
        tex`Onda üç ile onda ikinin çarpımı yüzde altıdır: \(\frac{3}{10} \times \frac{2}{10} = \frac{6}{100}\).`,
      ),
      claim(
        'product-shrinks',
        'Bir sayıyı 0,5 ile çarpmak, onu 2’ye bölmekle aynı sonucu verir.',
        true,
        tex`0,5 yarım demektir; örneğin \(18 \times 0{,}5 = 9\) olur.`,
      ),
    ]),
    ...skill('Yüzdeler', [
      number(
        'class-percent',
        '20 kişilik bir sınıfta 7 öğrenci gözlük takıyor. Sınıfın yüzde kaçı gözlük takıyor?',
        '%35',
        tex`Kesir, paydası 100 olacak biçimde genişletilir: \(\frac{7}{20} = \frac{35}{100}\).`,
      ),
      number(
        'discount',
        '80 liralık bir kitaba %25 indirim yapıldı. Kitabın yeni fiyatı kaç liradır?',
        '60',
        '%25 çeyrek demektir; 80’in çeyreği 20 olduğundan fiyat 60 liraya iner.',
      ),
      choice(
        'fifth-as-percent',
        tex`\(\frac{1}{5}\) kesrinin yüzde gösterimi hangisidir?`,
        ['%5', '%15', right('%20'), '%50'],
        tex`Pay ve payda 20 ile çarpılınca \(\frac{20}{100}\) bulunur.`,
      ),
      choice(
        'equal-to-three-quarters',
        tex`Hangileri \(\frac{3}{4}\) kesrine eşittir?`,
        [right('%75'), '3,4', right('0,75'), '%34', right(tex`\(\frac{6}{8}\)`)],
        tex`Kesir 2 ile genişletilince \(\frac{6}{8}\), 25 ile genişletilince \(\frac{75}{100}\) olur.`,
      ),
    ]),
    ...skill('Geometri ve ölçme', [
      estimate(
        'wheel',
        tex`Çapı 50 cm olan bir tekerlek bir tam turda yaklaşık kaç santimetre yol alır? (\(\pi\) yerine 3 ya da 3,14 alabilirsin.)`,
        ['157', '7'],
        tex`Çevre, çapın \(\pi\) katıdır: \(\pi\) yerine 3 alınırsa 150 cm, 3,14 alınırsa 157 cm bulunur.`,
      ),
      choice(
        'triangle-area',
        'Tabanı 10 cm, bu tabana ait yüksekliği 6 cm olan üçgenin alanı kaç santimetrekaredir?',
        ['16', right('30'), '32', '60'],
        tex`Üçgenin alanı, taban ile yüksekliğin çarpımının yarısıdır: \(\frac{10 \times 6}{2} = 30\).`,
      ),
      number(
        'third-angle',
        tex`Bir üçgenin iki iç açısı \(50^\circ\) ve \(60^\circ\) ise üçüncü iç açısı kaç derecedir?`,
        '70',
        tex`Üçgenin iç açılarının toplamı \(180^\circ\) olduğundan \(180 - 50 - 60 = 70\) bulunur.`,
      ),
      claim(
        'square-metre',
        '1 metrekare, 100 santimetrekareye eşittir.',
        false,
        tex`Kenarı 100 cm olan karenin alanı \(100 \times 100 = 10\,000\) santimetrekaredir.`,
      ),
    ]),
  ],
};
