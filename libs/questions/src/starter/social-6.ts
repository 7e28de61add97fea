import { choice, claim, number, right, skill, typed } from './builders';
import { ANY_KEYBOARD, type LessonSet } from './lesson-set';

export const social6: LessonSet = {
  key: 'social-6',
  title: 'Sosyal Bilgiler 6: Tarihe ve yeryüzüne yolculuk',
  language: 'tr',
  subject: 'social',
  grade: 6,
  ...ANY_KEYBOARD,
  questions: [
    ...skill('İlk Türk devletleri', [
      typed(
        'council',
        'İlk Türk devletlerinde devlet işlerinin görüşülüp karara bağlandığı meclis',
        ['kurultay', 'toy', 'kengeş'],
        'Kağanın başkanlık ettiği kurultaya boy beyleri de katılırdı.',
      ),
      choice(
        'orkhon',
        'Orhun Yazıtları hangi devletten kalmıştır?',
        ['Asya Hun Devleti', right('II. Kök Türk Devleti'), 'Büyük Selçuklu Devleti', 'Karahanlı Devleti'],
        'Bilge Kağan ve Kül Tigin adına dikilen bu yazıtlar 8. yüzyıldan kalmadır.',
      ),
      choice(
        'settled-life',
        'Hangisi Uygurların yerleşik yaşama geçtiğini gösterir?',
        ['At ve koyun yetiştirmeleri', 'Keçe çadır kullanmaları', right('Şehirler kurmaları'), 'Ok ve yay yapmaları'],
        'Şehir, saray ve tapınak gibi kalıcı yapılar, sürekli aynı yerde yaşandığını gösterir.',
      ),
      claim(
        'silk-road',
        'İpek Yolu’nda malların yanı sıra inançlar ve buluşlar da ülkeden ülkeye taşınmıştır.',
        true,
        'Örneğin kâğıt yapımı, Çin’den batıya bu yol boyunca yayılmıştır.',
      ),
    ]),
    ...skill('Anadolu’da Türkler', [
      typed(
        'manzikert',
        'Sultan Alparslan’ın 1071’de Bizans ordusunu yendiği savaşa adını veren yer',
        ['Malazgirt', 'Malazgirt Ovası', 'Malazgirt Savaşı'],
        'Bu zaferden sonra Türklerin Anadolu’ya yerleşmesi hızlanmıştır.',
      ),
      typed(
        'seljuk-capital',
        'Türkiye Selçuklularına başkentlik yapmış, Mevlânâ’nın türbesinin bulunduğu şehir',
        ['Konya'],
        'Türkiye Selçuklularının ilk başkenti İznik’ti; sonra merkez Konya’ya taşındı.',
      ),
      choice(
        'caravanserai',
        'Selçuklular yollar üzerine kervansarayları en çok hangi amaçla yaptırmıştır?',
        ['Öğrenci yetiştirmek', 'Sultana yazlık saray sağlamak', 'Para basmak', right('Ticareti geliştirmek')],
        'Tüccarlar, hayvanları ve mallarıyla birlikte kervansaraylarda güvenle konaklardı.',
      ),
      choice(
        'first-dictionary',
        'Türkçenin bilinen ilk sözlüğü Dîvânu Lugâti’t-Türk’ü kim yazmıştır?',
        ['Yusuf Has Hacib', right('Kâşgarlı Mahmud'), 'Hoca Ahmed Yesevi', 'Yunus Emre'],
        'Kâşgarlı Mahmud bu eseri 11. yüzyılda, Araplara Türkçeyi öğretmek için yazmıştır.',
      ),
    ]),
    ...skill('Dünya’daki yerimiz', [
      typed(
        'equator',
        'Dünya’yı kuzey ve güney diye iki eşit yarıya böldüğü varsayılan çizgi',
        ['Ekvator', 'Ekvator çizgisi', 'eşlek'],
        'Ekvator, 0 derece paralelidir ve paralellerin en uzunudur.',
      ),
      choice(
        'hemispheres',
        'Türkiye hangi yarım kürelerde yer alır?',
        [right('Kuzey Yarım Küre'), 'Güney Yarım Küre', right('Doğu Yarım Küre'), 'Batı Yarım Küre'],
        'Türkiye, 36°–42° kuzey paralelleri ile 26°–45° doğu meridyenleri arasındadır.',
      ),
      choice(
        'largest-continent',
        'Yüz ölçümü en büyük kıta hangisidir?',
        ['Afrika', 'Avrupa', 'Kuzey Amerika', right('Asya')],
        'Anadolu’nun da üzerinde bulunduğu Asya, karaların yaklaşık yüzde 30’unu kaplar.',
      ),
      choice(
        'bosphorus',
        'İstanbul Boğazı hangi iki denizi birbirine bağlar?',
        [right('Karadeniz ile Marmara'), 'Marmara ile Ege', 'Ege ile Akdeniz', 'Karadeniz ile Akdeniz'],
        'Marmara’yı Karadeniz’e İstanbul Boğazı, Ege’ye ise Çanakkale Boğazı bağlar.',
      ),
    ]),
    ...skill('İklim ve üretim', [
      typed(
        'maquis',
        'Akdeniz ikliminin kısa boylu ağaç ve çalılardan oluşan bitki örtüsü',
        ['maki', 'makilik', 'makiler'],
        'Makiyi oluşturan defne, mersin ve zakkum gibi bitkiler yaz kuraklığına dayanıklıdır.',
      ),
      choice(
        'tea',
        'Her mevsim bol yağış isteyen çay, en çok hangi ilimizde yetişir?',
        ['Şanlıurfa', right('Rize'), 'Antalya', 'Edirne'],
        'Doğu Karadeniz kıyılarının ılık ve yağışlı iklimi çay tarımına çok uygundur.',
      ),
      choice(
        'renewables',
        'Hangileri yenilenebilir enerji kaynağıdır?',
        [right('Rüzgâr'), 'Linyit', right('Güneş'), 'Doğal gaz', right('Jeotermal')],
        'Yenilenebilir kaynakları doğa sürekli yeniler; linyit ile doğal gazın oluşması ise milyonlarca yıl sürer.',
      ),
      claim(
        'continental',
        'Karasal iklimde kışlar ılık ve yağmurlu geçer.',
        false,
        'Denizden uzak iç kesimlerde kışlar soğuk ve kar yağışlıdır; ılık ve yağmurlu kış Akdeniz ikliminde görülür.',
      ),
    ]),
    ...skill('Demokrasi', [
      typed(
        'constitution',
        'Devletin yönetim biçimini ve temel hakları belirleyen, hiçbir kanunun aykırı olamayacağı metin',
        ['anayasa'],
        'Anayasa en üstteki hukuk kuralıdır; öteki bütün kurallar ona uygun olmak zorundadır.',
      ),
      choice(
        'legislature',
        'Türkiye’de kanun yapma yetkisi hangisine aittir?',
        ['Yargıtay', 'Valilikler', right('TBMM'), 'Danıştay'],
        'Kanun yapmaya yasama denir; bu yetkiyi millet adına Türkiye Büyük Millet Meclisi kullanır.',
      ),
      claim(
        'monarchy',
        'Monarşide hükümdarlık genellikle aynı aile içinde el değiştirir.',
        true,
        'Monarşide taht çoğunlukla miras kalır; cumhuriyette ise yöneticiler seçimle belirlenir.',
      ),
      number(
        'womens-vote',
        'Türkiye’de kadınlar milletvekili seçme ve seçilme hakkını hangi yıl kazandı?',
        '1934',
        'Bu hak 5 Aralık 1934’te tanındı ve ilk kadın milletvekilleri 1935’te Meclise girdi.',
      ),
    ]),
  ],
};
