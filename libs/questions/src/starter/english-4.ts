import { choice, claim, number, right, skill, typed } from './builders';
import { FORGIVING, type LessonSet } from './lesson-set';

export const english4: LessonSet = {
  key: 'english-4',
  title: 'İngilizce 4: My day, my world',
  language: 'en',
  subject: 'english',
  grade: 4,
  ...FORGIVING,
  questions: [
    ...skill('Sınıfta', [
      typed(
        'pencil',
        'Yazısı silgiyle silinebilen kurşun kalemin İngilizcesi',
        ['pencil', 'a pencil'],
        'Kurşun kaleme “pencil”, tükenmez ya da dolma kaleme “pen” denir.',
      ),
      choice(
        'open-the-window',
        'Öğretmenin “Open the window, please.” dedi. Ne yaparsın?',
        ['Kapıyı açarım.', 'Pencereyi kapatırım.', right('Pencereyi açarım.'), 'Tahtayı silerim.'],
        '“Open” açmak, “close” kapatmak, “window” ise pencere demektir.',
      ),
      choice(
        'thank-you',
        'Arkadaşın “Thank you!” dedi. Ona ne dersin?',
        ['Good night.', right('You’re welcome.'), 'I’m nine years old.', 'Here you are.'],
        '“You’re welcome.” Türkçedeki “Rica ederim.” gibi, teşekküre karşılık söylenir.',
      ),
      choice(
        'may-i-come-in',
        'Sınıfa girmek için nasıl izin istersin?',
        [right('May I come in?'), 'May I go out?', 'What is your name?', 'How are you?'],
        'İzin isterken söze “May I” ile başlarız; “come in” içeri girmek demektir.',
      ),
    ]),
    ...skill('Sayılar ve günler', [
      typed(
        'twelve',
        'Duvar saatinin en tepesindeki 12 sayısının İngilizcesi',
        ['twelve'],
        '“Twelve” 12, ona çok benzeyen “twenty” ise 20 demektir.',
      ),
      typed(
        'friday',
        'Perşembeden sonra gelen günün İngilizcesi',
        ['Friday'],
        '“Friday” cuma demektir; İngilizcede gün adları hep büyük harfle başlar.',
      ),
      number(
        'forty-five',
        '“Forty-five” sayısını rakamlarla yaz.',
        '45',
        'Türkçedeki gibi önce onluk, sonra birlik söylenir: “forty” kırk, “five” beş demektir.',
      ),
      claim(
        'thirteen',
        '“Thirteen” otuz demektir.',
        false,
        '“Thirteen” 13, “thirty” 30 demektir; sonu “-teen” ile biten sayılar 13 ile 19 arasındadır.',
      ),
    ]),
    ...skill('Yiyecekler', [
      typed(
        'cheese',
        'Kahvaltıda zeytinin yanında yediğimiz peynirin İngilizcesi',
        ['cheese'],
        '“I like cheese.” cümlesi “Peyniri severim.” demektir.',
      ),
      choice(
        'fruits',
        'Hangileri meyvedir?',
        [right('apple'), 'bread', right('cherry'), 'onion', right('banana')],
        '“Apple” elma, “cherry” kiraz, “banana” muzdur; “bread” ekmek, “onion” ise soğandır.',
      ),
      choice(
        'thirsty',
        'Boşluğa hangisi gelir? “I’m ___. I want some water.”',
        ['hungry', 'sleepy', 'angry', right('thirsty')],
        'Susayınca “I’m thirsty”, acıkınca “I’m hungry” deriz.',
      ),
      claim(
        'dont-like',
        '“I don’t like milk.” diyen biri sütü sevmiyordur.',
        true,
        '“I like” severim, “I don’t like” sevmem demektir.',
      ),
    ]),
    ...skill('Meslekler ve giysiler', [
      typed(
        'teacher',
        'Okulda sana ders anlatan kişinin mesleğinin İngilizcesi',
        ['teacher', 'a teacher'],
        '“Teach” öğretmek demektir; sonuna “-er” gelince o işi yapan kişiyi anlatır.',
      ),
      choice(
        'vet',
        '“I help sick animals.” diyen kişinin mesleği nedir?',
        ['pilot', right('vet'), 'waiter', 'singer'],
        '“Sick animals” hasta hayvanlar, “vet” ise veteriner demektir.',
      ),
      choice(
        'snowy-day',
        '“It’s cold and snowy.” Dışarıda üşümemek için hangilerini giyersin?',
        [right('coat'), 'shorts', right('gloves'), 'sandals', right('boots')],
        'Soğuk ve karlı havada palto (coat), eldiven (gloves) ve bot (boots) giyilir.',
      ),
      typed(
        'winter',
        'Kardan adam yaptığımız en soğuk mevsimin İngilizcesi',
        ['winter'],
        'Mevsimler sırayla “spring”, “summer”, “autumn” ve “winter” diye söylenir.',
      ),
    ]),
    ...skill('Cümle kuralım', [
      choice(
        'can-fly',
        'Hangi cümlenin söylediği doğrudur?',
        ['Fish can read.', 'Cats can speak English.', right('Bees can fly.'), 'Cows can climb trees.'],
        '“Can” bir şeyi yapabilmeyi anlatır; “Bees can fly.” arılar uçabilir demektir.',
      ),
      choice(
        'under-the-table',
        '“Kedi masanın altında.” demek için boşluğa ne gelir? “The cat is ___ the table.”',
        ['on', 'in', 'behind', right('under')],
        '“Under” altında, “on” üstünde, “in” içinde, “behind” arkasında demektir.',
      ),
      choice(
        'she-is',
        'Boşluğa hangisi gelir? “She ___ my best friend.”',
        ['am', right('is'), 'are', 'be'],
        '“I” ile “am”; “he, she, it” ile “is”; “you, we, they” ile “are” kullanılır.',
      ),
      claim(
        'where-from',
        '“Where are you from?” sorusu kaç yaşında olduğunu sorar.',
        false,
        'Bu soru “Nerelisin?” demektir; yaş sormak için “How old are you?” deriz.',
      ),
    ]),
  ],
};
