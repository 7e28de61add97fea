import { choice, claim, number, right, skill, typed } from './builders';
import { FORGIVING, type LessonSet } from './lesson-set';

export const turkish3: LessonSet = {
  key: 'turkish-3',
  title: 'Türkçe 3: Kelimelerle oynuyoruz',
  language: 'tr',
  subject: 'turkish',
  grade: 3,
  ...FORGIVING,
  questions: [
    ...skill('Eş ve zıt anlam', [
      typed(
        'synonym-guest',
        '“Konuk” kelimesinin eş anlamlısı',
        ['misafir'],
        'Eş anlamlı kelimeler birbirinin yerine geçebilir: “Konuk geldi” de deriz, “Misafir geldi” de.',
      ),
      typed(
        'synonym-answer',
        '“Yanıt” kelimesinin eş anlamlısı',
        ['cevap', 'karşılık'],
        'Bir soruyu yanıtlamak ile cevaplamak aynı şeydir.',
      ),
      typed(
        'antonym-lazy',
        'Masaldaki ağustos böceği tembeldir; karınca ise tam tersidir',
        ['çalışkan', 'hamarat', 'gayretli'],
        '“Tembel” ile “çalışkan” birbirinin tersini anlatan, yani zıt anlamlı kelimelerdir.',
      ),
      choice(
        'antonym-pairs',
        'Hangi kelime çiftleri zıt anlamlıdır?',
        [right('uzun – kısa'), 'siyah – kara', right('ıslak – kuru'), 'okul – mektep'],
        'Zıt anlamlılar birbirinin tersini söyler; “siyah – kara” ile “okul – mektep” ise eş anlamlıdır.',
      ),
      choice(
        'homonym',
        'Hangi kelime hem bir sayıyı hem de başımızın ön bölümünü anlatır?',
        ['Kırk', 'Bin', right('Yüz'), 'Alın'],
        'Yazılışı ve okunuşu aynı, anlamı farklı olan kelimelere eş sesli denir.',
      ),
    ]),
    ...skill('Harf ve hece', [
      typed(
        'alphabet',
        'Bir dilin bütün harflerinin belli bir sıraya göre dizilmiş hâli',
        ['alfabe', 'abece'],
        'Alfabemiz A ile başlar, Z ile biter ve 29 harften oluşur.',
      ),
      number(
        'syllables',
        '“Kütüphane” kelimesi kaç hecelidir?',
        '4',
        'Her hecede bir ünlü harf bulunur: kü-tüp-ha-ne.',
      ),
      choice(
        'vowels',
        'Hangileri ünlü (sesli) harftir?',
        [right('ö'), 'ğ', right('ı'), 'y', right('e')],
        'Alfabemizde sekiz ünlü vardır: a, e, ı, i, o, ö, u, ü.',
      ),
      choice(
        'dictionary-order',
        'Hangi kelime sözlükte ötekilerden önce gelir?',
        ['çilek', 'dut', 'çam', right('ceviz')],
        'Alfabemizde c harfi, ç ve d harflerinden önce gelir.',
      ),
    ]),
    ...skill('Noktalama', [
      typed(
        'full-stop',
        'Soru ya da heyecan bildirmeyen bir cümlenin sonuna koyduğumuz minicik işaret',
        ['nokta', 'nokta işareti'],
        'Tamamlanmış cümlenin sonuna nokta konur, sonraki cümle büyük harfle başlar.',
      ),
      typed(
        'comma',
        'Elma, armut, kiraz diye sıralarken kelimelerin arasına koyduğumuz işaret',
        ['virgül', 'virgül işareti'],
        'Virgül, art arda sıralanan kelimeleri ayırır; okurken orada kısacık dururuz.',
      ),
      choice(
        'needs-question-mark',
        'Hangi cümlenin sonuna soru işareti konur?',
        ['Bahçede saklambaç oynadık', right('Kalemimi gördün mü'), 'Ne güzel bir gün', 'Nereye gittiğini biliyorum'],
        'Soru işareti, cevap bekleyen cümlelerin sonuna konur.',
      ),
      claim(
        'exclamation',
        '“Yaşasın, kar yağıyor” cümlesinin sonuna ünlem işareti konur.',
        true,
        'Sevinç, korku ya da şaşkınlık anlatan cümleler ünlem işaretiyle biter.',
      ),
    ]),
    ...skill('Yazım kuralları', [
      choice(
        'spelling-everyone',
        'Hangisi doğru yazılmıştır?',
        ['herkez', right('herkes'), 'her kes', 'herkeş'],
        '“Herkes” bitişik yazılır ve sonunda z değil, s vardır.',
      ),
      choice(
        'proper-noun',
        'Hangi cümle doğru yazılmıştır?',
        ['Dün izmir’e gittik.', 'Dün İzmire gittik.', 'dün İzmir’e gittik.', right('Dün İzmir’e gittik.')],
        'Cümleler ve şehir adları büyük harfle başlar; şehir adına gelen “-e” eki kesme işaretiyle ayrılır.',
      ),
      claim(
        'question-particle',
        '“Benimle oynarmısın?” cümlesi doğru yazılmıştır.',
        false,
        'Soru eki “mı, mi, mu, mü” ayrı yazılır: “Benimle oynar mısın?”',
      ),
      claim(
        'pet-names',
        'Kedimize verdiğimiz “Pamuk” adı, cümlenin ortasında da büyük harfle başlar.',
        true,
        'Hayvanlara verdiğimiz adlar da özel addır ve büyük harfle başlar.',
      ),
    ]),
    ...skill('Deyimler ve atasözleri', [
      choice(
        'proverb-drops',
        'Atasözünü tamamla: “Damlaya damlaya … olur.”',
        ['sel', right('göl'), 'buz', 'çay'],
        'Bu atasözü, küçük birikimlerin zamanla büyüdüğünü anlatır.',
      ),
      choice(
        'idiom-joy',
        'Karnesini alınca “havalara uçan” Elif ne hissediyor?',
        ['Korku', 'Öfke', 'Utanç', right('Sevinç')],
        '“Havalara uçmak” deyimi gerçekten uçmayı değil, çok sevinmeyi anlatır.',
      ),
      choice(
        'idiom-hungry',
        '“Karnım zil çalıyor.” diyen Ali ne demek istiyor?',
        [right('Çok acıktım.'), 'Karnım ağrıyor.', 'Derse geç kaldım.', 'İyice doydum.'],
        '“Karnı zil çalmak” deyimi, çok acıkmak anlamına gelir.',
      ),
    ]),
  ],
};
