import { choice, claim, right, skill, typed } from './builders';
import { ANY_KEYBOARD, type LessonSet } from './lesson-set';

export const english6: LessonSet = {
  key: 'english-6',
  title: 'İngilizce 6: Today, yesterday, tomorrow',
  language: 'en',
  subject: 'english',
  grade: 6,
  ...ANY_KEYBOARD,
  questions: [
    ...skill('Günlük yaşam', [
      typed(
        'breakfast',
        'Sabah yenen, günün ilk öğününün İngilizcesi',
        ['breakfast'],
        'Öğünler sırayla “breakfast”, “lunch” ve “dinner” diye adlandırılır.',
      ),
      choice(
        'third-person',
        'Boşluğa hangisi gelir? “My sister ___ to school by bus every day.”',
        ['go', 'going', right('goes'), 'are going'],
        'Geniş zamanda özne “he, she, it” ise fiil “-s” ya da “-es” alır.',
      ),
      choice(
        'quarter-to',
        '“It’s quarter to eight.” Saat kaç?',
        ['8.15', right('7.45'), '8.45', '7.15'],
        '“To” kala, “past” geçe demektir; yani saat sekize çeyrek var.',
      ),
      choice(
        'present-continuous',
        'Boşluğa hangisi gelir? “Look! The children ___ football now.”',
        ['plays', 'is playing', 'were played', right('are playing')],
        'Şu anda süren iş “am, is, are” ve “-ing” ile anlatılır; “children” çoğul olduğu için “are” gelir.',
      ),
    ]),
    ...skill('Şehirde', [
      typed(
        'library',
        'Ödünç kitap aldığımız kütüphanenin İngilizcesi',
        ['library', 'a library', 'the library'],
        'Kitaplar “library”den ödünç alınır, “bookshop”tan ise satın alınır.',
      ),
      typed(
        'dentist',
        'Dişin ağrıyınca gittiğin hekimin İngilizcesi',
        ['dentist', 'a dentist', 'the dentist'],
        'Diş hekimine derdini “I have a toothache.” diye anlatabilirsin.',
      ),
      choice(
        'bakery',
        '“You can buy fresh bread here.” Burası neresi?',
        [right('bakery'), 'pharmacy', 'museum', 'bank'],
        '“Bake” fırında pişirmek, “bakery” ise ekmek satılan fırın demektir.',
      ),
      claim(
        'between',
        '“The bank is between the school and the park.” cümlesine göre banka, okul ile parkın arasındadır.',
        true,
        '“Between” arasında, “next to” bitişiğinde, “opposite” karşısında demektir.',
      ),
    ]),
    ...skill('Hava ve duygular', [
      typed(
        'umbrella',
        'Yağmurda ıslanmamak için açtığımız eşyanın İngilizcesi',
        ['umbrella', 'an umbrella'],
        'Sözcük ünlü sesle başladığı için “a” ile değil, “an umbrella” diye söylenir.',
      ),
      choice(
        'weather-words',
        'Hangileri hava durumunu anlatır?',
        [right('foggy'), 'hungry', right('windy'), 'early', right('cloudy')],
        '“Foggy” sisli, “windy” rüzgârlı, “cloudy” bulutlu demektir; “hungry” aç, “early” erken anlamındadır.',
      ),
      choice(
        'weather-question',
        '“What’s the weather like?” sorusuna hangisi cevap olur?',
        ['Yes, I like it a lot.', 'It’s Monday.', right('It’s sunny.'), 'I like apples.'],
        'Buradaki “like” sevmek anlamında değildir; soru “Hava nasıl?” demektir.',
      ),
      claim(
        'scared',
        '“I feel scared.” diyen biri sıkıldığını söylüyordur.',
        false,
        '“Scared” korkmuş demektir; sıkılan biri “I feel bored.” der.',
      ),
    ]),
    ...skill('Karşılaştırma', [
      typed(
        'better',
        '“Good” sıfatının “daha iyi” anlamına gelen biçimi',
        ['better'],
        '“Good” düzensiz bir sıfattır: good, better, the best.',
      ),
      choice(
        'bigger',
        'Boşluğa hangisi gelir? “An elephant is ___ than a horse.”',
        ['more big', 'biggest', 'biger', right('bigger')],
        'Kısa sıfatlar “-er” alır; “big” sıfatında son harf de ikilenir.',
      ),
      choice(
        'more-expensive',
        'Boşluğa hangisi gelir? “A car is ___ than a bike.”',
        ['expensiver', right('more expensive'), 'most expensive', 'more expensiver'],
        'Uzun sıfatlar “-er” almaz; önlerine “more” getirilir.',
      ),
      claim(
        'taller',
        '“Ali is taller than Mert.” cümlesine göre Mert daha uzundur.',
        false,
        'Karşılaştırmada “taller than” sözünden önce gelen kişi, yani Ali daha uzundur.',
      ),
    ]),
    ...skill('Geçmiş ve gelecek', [
      typed(
        'bought',
        'Satın almak anlamındaki “buy” fiilinin geçmiş zaman biçimi',
        ['bought'],
        '“Buy” fiili “bought” olur; ona çok benzeyen “brought” ise “bring” fiilinin geçmişidir.',
      ),
      choice(
        'past-forms',
        'Hangileri doğru bir geçmiş zaman biçimidir?',
        [right('went'), 'goed', right('played'), 'eated', right('swam')],
        '“Play” düzenlidir ve “-ed” alır; “go”, “eat” ve “swim” ise “went”, “ate” ve “swam” olur.',
      ),
      choice(
        'did-question',
        'Boşluğa hangisi gelir? “Did you ___ the film yesterday?”',
        [right('watch'), 'watched', 'watching', 'watches'],
        'Geçmiş zamanı “did” gösterdiği için asıl fiil yalın kalır.',
      ),
      choice(
        'future-word',
        'Hangi zaman sözü geleceği anlatır?',
        ['last summer', 'two days ago', right('next week'), 'yesterday'],
        '“Next” gelecek, “last” geçen, “ago” ise önce demektir.',
      ),
    ]),
  ],
};
