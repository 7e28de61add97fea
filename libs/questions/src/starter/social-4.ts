import { choice, claim, number, right, skill, typed } from './builders';
import { FORGIVING, type LessonSet } from './lesson-set';

export const social4: LessonSet = {
  key: 'social-4',
  title: 'Sosyal Bilgiler 4: Ben ve ülkem',
  language: 'tr',
  subject: 'social',
  grade: 4,
  ...FORGIVING,
  questions: [
    ...skill('Yönler ve yaşadığımız yer', [
      typed(
        'compass',
        'İbresi hep kuzeyi gösteren, yön bulmaya yarayan araç',
        ['pusula'],
        'Pusulanın ibresi küçük bir mıknatıstır ve kuzey-güney doğrultusunda durur.',
      ),
      typed(
        'sketch-map',
        'Bir yerin kuş bakışı görünüşünün ölçeksiz, kabataslak çizimi',
        ['kroki'],
        'Kroki, bir adresi tarif etmeyi kolaylaştırır ve haritanın aksine ölçeksizdir.',
      ),
      choice(
        'facing-north',
        'Sağ kolunla Güneş’in doğduğu yönü gösteriyorsun. Yüzün hangi yöne bakar?',
        ['Güney', right('Kuzey'), 'Doğu', 'Batı'],
        'Sağın doğu olunca solun batı, önün kuzey, arkan güney olur.',
      ),
      choice(
        'natural-features',
        'Hangileri doğal unsurdur?',
        [right('Dağ'), 'Köprü', 'Baraj', right('Irmak'), 'Tünel'],
        'Doğal unsurlar kendiliğinden oluşur; köprü, baraj ve tünel ise insan yapımı, yani beşerî unsurlardır.',
      ),
      choice(
        'earthquake',
        'Sınıftayken deprem başlarsa ne yapmalısın?',
        [
          'Hemen merdivenlere koşmalıyım',
          'Asansörle aşağı inmeliyim',
          'Pencereden dışarı bakmalıyım',
          right('Çöküp kapanıp tutunmalıyım'),
        ],
        'Sarsıntı bitene kadar sağlam bir eşyanın yanında çöker, başımızı korur ve tutunuruz.',
      ),
    ]),
    ...skill('Atatürk ve Millî Mücadele', [
      typed(
        'samsun',
        'Mustafa Kemal’in 19 Mayıs 1919’da Bandırma Vapuru’yla ulaştığı Karadeniz şehri',
        ['Samsun'],
        'Millî Mücadele’nin başlangıcı sayılan bu günü Atatürk’ü Anma, Gençlik ve Spor Bayramı olarak kutlarız.',
      ),
      typed('birthplace', 'Atatürk’ün doğduğu şehir', ['Selanik'], 'Atatürk’ün Selanik’te doğduğu ev bugün müzedir.'),
      number(
        'republic-year',
        'Türkiye’de cumhuriyet hangi yıl ilan edildi?',
        '1923',
        'Cumhuriyet 29 Ekim 1923’te ilan edildi ve Atatürk ilk cumhurbaşkanı seçildi.',
      ),
      choice(
        'assembly-opens',
        '23 Nisan 1920’de hangi önemli olay oldu?',
        [
          'Cumhuriyet ilan edildi',
          'Ankara başkent oldu',
          right('Büyük Millet Meclisi açıldı'),
          'İstiklal Marşı kabul edildi',
        ],
        'Meclisin açıldığı günü Ulusal Egemenlik ve Çocuk Bayramı olarak kutlarız.',
      ),
      choice(
        'anthem-poet',
        'İstiklal Marşı’mızın şairi kimdir?',
        [right('Mehmet Akif Ersoy'), 'Osman Zeki Üngör', 'Yahya Kemal Beyatlı', 'Ziya Gökalp'],
        'Marşın sözlerini Mehmet Akif Ersoy yazdı, bugün söylediğimiz bestesini ise Osman Zeki Üngör yaptı.',
      ),
    ]),
    ...skill('Bilinçli tüketici', [
      typed(
        'budget',
        'Gelirleri ve giderleri gösteren para planı',
        ['bütçe'],
        'Bütçe yapan kişi, harcamalarını gelirine göre ayarlar.',
      ),
      choice(
        'needs',
        'Hangileri temel ihtiyaçtır?',
        ['Oyun konsolu', right('Beslenme'), right('Barınma'), 'Kaykay'],
        'Yaşamak için gerekenler ihtiyaç, olmasa da yaşayabileceklerimiz istektir.',
      ),
      choice(
        'buying-milk',
        'Bilinçli bir tüketici süt alırken öncelikle neye bakar?',
        ['Kutusunun rengine', 'Reklamında kimin oynadığına', right('Son tüketim tarihine'), 'Yanındaki hediyeye'],
        'Son tüketim tarihi geçmiş yiyecek ve içecekler sağlığımıza zarar verebilir.',
      ),
      claim(
        'receipt',
        'Alışverişten sonra fişi saklamak, bozuk çıkan ürünü değiştirmeyi kolaylaştırır.',
        true,
        'Fiş, ürünü nereden ve ne zaman aldığımızı gösteren belgedir.',
      ),
    ]),
    ...skill('Haklar ve sorumluluklar', [
      typed(
        'headman',
        'Köyü ya da mahalleyi yönetmek için seçilen kişi',
        ['muhtar'],
        'Muhtarı, o köyde ya da mahallede yaşayan seçmenler oylarıyla belirler.',
      ),
      choice(
        'responsibility',
        'Hangisi bir hak değil, sorumluluktur?',
        ['Oyun oynamak', 'Eğitim almak', 'Hastalanınca tedavi olmak', right('Sınıfı temiz tutmak')],
        'Haklar bize tanınan imkânlar, sorumluluklar ise üzerimize düşen görevlerdir.',
      ),
      claim(
        'who-is-a-child',
        'Çocuk Haklarına Dair Sözleşme’ye göre çocukluk 12 yaşında biter.',
        false,
        'Sözleşme, 18 yaşına kadar her insanı çocuk sayar.',
      ),
    ]),
    ...skill('Geçmişten bugüne', [
      choice(
        'shadow-play',
        'Geleneksel gölge oyunumuzda Karagöz’ün arkadaşı kimdir?',
        ['Keloğlan', right('Hacivat'), 'Nasreddin Hoca', 'Köroğlu'],
        'Karagöz ile Hacivat’ın figürleri, arkadan aydınlatılan bir perdede oynatılır.',
      ),
      choice(
        'oldest-invention',
        'Hangisi ötekilerden önce icat edilmiştir?',
        ['Telefon', 'Ampul', 'Televizyon', right('Tekerlek')],
        'Tekerlek binlerce yıldır kullanılır; ötekiler ise ancak 1800’lü ve 1900’lü yıllarda icat edilmiştir.',
      ),
      claim(
        'chronology',
        'Olayları oluş tarihine göre dizmeye kronolojik sıralama denir.',
        true,
        'Doğumunu, ilk adımını ve okula başlamanı bu sırayla yazarsan kronolojik bir liste yapmış olursun.',
      ),
    ]),
  ],
};
