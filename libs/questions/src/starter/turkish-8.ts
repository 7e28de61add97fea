import { STRICT } from '../judge';
import { choice, claim, number, right, skill, typed } from './builders';
import type { LessonSet } from './lesson-set';

export const turkish8: LessonSet = {
  key: 'turkish-8',
  title: 'Türkçe 8: Cümlenin şifreleri',
  language: 'tr',
  subject: 'turkish',
  grade: 8,
  ...STRICT,
  questions: [
    ...skill('Fiilimsiler', [
      choice(
        'participle',
        '“Koşan çocuk birden durdu.” cümlesindeki fiilimsinin türü nedir?',
        ['İsim-fiil', right('Sıfat-fiil'), 'Zarf-fiil'],
        '“Koşan” sözcüğü “-an” ekini almış ve “çocuk” adını nitelemiştir.',
      ),
      choice(
        'converbs',
        'Hangi cümlelerde zarf-fiil vardır?',
        [
          right('Gülerek içeri girdi.'),
          'Yüzmeyi çok severim.',
          right('Zil çalınca çıktık.'),
          'Tanıdık bir ses duydum.',
        ],
        '“-erek” ve “-ınca” ekleri zarf-fiil yapar; “yüzme” isim-fiil, “tanıdık” ise burada sıfattır.',
      ),
      number(
        'count-verbals',
        '“Eve gelip ödevini bitirdikten sonra resim yapmaya başladı.” cümlesinde kaç fiilimsi vardır?',
        '3',
        '“Gelip”, “bitirdikten” ve “yapmaya” fiilimsidir; “başladı” ise çekimli fiildir.',
      ),
      claim(
        'ice-cream',
        '“Çilekli dondurma aldım.” cümlesindeki “dondurma” bir fiilimsidir.',
        false,
        '“Dondurma” burada bir eylemi anlatmaz; bir yiyeceğin kalıcı adı olmuştur.',
      ),
    ]),
    ...skill('Cümlenin ögeleri', [
      typed(
        'predicate',
        'Cümlede yargıyı bildiren, öteki ögeleri bulmak için soru sorduğumuz temel öge',
        ['yüklem'],
        'Ögeler aranırken önce yüklem bulunur, sonra sorular ona sorulur.',
      ),
      typed(
        'subject',
        '“Kuşlar güneye uçtu.” cümlesindeki “kuşlar” gibi, işi yapanı bildiren öge',
        ['özne', 'gerçek özne'],
        'Yükleme sorulan “Uçan ne?” sorusu özneyi buldurur.',
      ),
      typed(
        'object',
        'Cümlede yapılan işten etkilenen, “neyi, kimi” sorularıyla bulunan öge',
        ['nesne', 'belirtili nesne', 'düz tümleç'],
        '“Kapıyı açtı.” cümlesinde “Neyi açtı?” sorusunun cevabı olan “kapıyı” belirtili nesnedir.',
      ),
      choice(
        'place-complement',
        '“Deniz, kitabını dün serviste unuttu.” cümlesinde “serviste” hangi ögedir?',
        ['Belirtisiz nesne', 'Zarf tamlayıcısı', right('Yer tamlayıcısı'), 'Özne'],
        'Yükleme sorulan “nerede” sorusu yer tamlayıcısını, yani dolaylı tümleci buldurur.',
      ),
    ]),
    ...skill('Cümle türleri ve çatı', [
      typed(
        'inverted',
        '“Çok özledim seni.” gibi, yüklemi sonda olmayan cümlelere verilen ad',
        ['devrik', 'devrik cümle', 'kuralsız', 'kuralsız cümle'],
        'Yüklemi sona alırsak cümle kurallı olur: “Seni çok özledim.”',
      ),
      typed(
        'passive',
        '“Camlar silindi.” cümlesindeki gibi, işi yapanın belli olmadığı fiil çatısı',
        ['edilgen', 'edilgen çatı', 'edilgen çatılı', 'edilgen fiil'],
        'Edilgen fiiller “-l” ya da “-n” eki alır; “camlar” işi yapan değil, işten etkilenen sözde öznedir.',
      ),
      choice(
        'noun-sentence',
        'Hangisi isim cümlesidir?',
        ['Sabah erkenden uyandım.', 'Kardeşim resim yapıyor.', right('Hava dün çok güzeldi.'), 'Yarın size geleceğiz.'],
        'Yüklem olan “güzeldi”, ek fiil almış ad soylu bir sözcüktür.',
      ),
      choice(
        'intransitive',
        'Hangi cümlenin yüklemi geçişsizdir?',
        ['Mektubu dikkatle okudu.', right('Bebek erkenden uyudu.'), 'Bahçedeki gülleri suladı.', 'Dün akşam aradım.'],
        '“Onu aradım” denebilir ama “onu uyudu” denemez, çünkü geçişsiz fiiller nesne almaz.',
      ),
    ]),
    ...skill('Anlatım ve söz sanatları', [
      typed(
        'hyperbole',
        '“Çantamı bir fil bile kaldıramaz.” sözündeki gibi, bir şeyi olduğundan çok büyük gösterme sanatı',
        ['abartma', 'mübalağa', 'abartı', 'abartma sanatı', 'mübalağa sanatı'],
        'Abartma, bir durumu gerçekte olamayacak ölçüde büyüterek anlatımı güçlendirir.',
      ),
      choice(
        'redundancy',
        'Hangi cümlede gereksiz sözcük kullanılmıştır?',
        [
          'Toplantı yaklaşık bir saat sürdü.',
          right('Henüz hâlâ gelmedi.'),
          'Otobüs az önce kalktı.',
          'Bu soruyu kimse çözemedi.',
        ],
        '“Henüz” ile “hâlâ” burada aynı anlamı verir; birini kullanmak yeterlidir.',
      ),
      choice(
        'description',
        '“Küçük, beyaz badanalı evin mavi pencerelerinden kırmızı sardunyalar sarkıyordu.” cümlesinde hangi anlatım biçimi ağır basar?',
        ['Tartışma', 'Açıklama', 'Öyküleme', right('Betimleme')],
        'Betimleme, bir yeri ya da varlığı okurun gözünde canlanacak biçimde anlatmaktır.',
      ),
      claim(
        'citing',
        'Bir düşünceyi desteklemek için tanınmış birinin sözünü aktarmaya tanık gösterme denir.',
        true,
        'Yalnızca kişinin adını anmak yetmez; tanık göstermede onun sözü ya da görüşü aktarılır.',
      ),
    ]),
    ...skill('Metin türleri', [
      choice(
        'essay',
        'Yazarın bir konudaki görüşlerini kanıtlama kaygısı gütmeden, kendisiyle konuşur gibi yazdığı tür hangisidir?',
        ['Makale', right('Deneme'), 'Haber yazısı', 'Röportaj'],
        'Denemede kişisel görüşler özgürce anlatılır, makalede ise düşünceler kanıtlanır.',
      ),
      claim(
        'autobiography',
        'Bir kişinin kendi yaşamını anlattığı yazıya otobiyografi denir.',
        true,
        'Yaşam öyküsünü kişinin kendisi yazarsa otobiyografi, başkası yazarsa biyografi olur.',
      ),
      choice(
        'narrative-kinds',
        'Hangileri olay anlatan türlerdir?',
        [right('Hikâye'), 'Makale', right('Roman'), 'Dilekçe', right('Masal')],
        'Hikâye, roman ve masalda kişiler, yer, zaman ve bir olay örgüsü bulunur.',
      ),
      choice(
        'epic',
        'Bir milletin kahramanlıklarını olağanüstü olaylarla anlatan “Oğuz Kağan” ve “Ergenekon” hangi türdendir?',
        [right('Destan'), 'Biyografi', 'Fıkra', 'Gezi yazısı'],
        'Destanlar, toplumu derinden etkileyen olaylardan doğar ve kuşaktan kuşağa aktarılır.',
      ),
    ]),
  ],
};
