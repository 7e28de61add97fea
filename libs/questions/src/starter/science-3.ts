import { choice, claim, right, skill, typed } from './builders';
import { FORGIVING, type LessonSet } from './lesson-set';

export const science3: LessonSet = {
  key: 'science-3',
  title: 'Fen Bilimleri 3: Çevremizi keşfediyoruz',
  language: 'tr',
  subject: 'science',
  grade: 3,
  ...FORGIVING,
  questions: [
    ...skill('Duyu organları', [
      typed(
        'nose',
        'Fırından yeni çıkmış ekmeğin kokusunu aldığımız duyu organı',
        ['burun', 'burnumuz'],
        'Burnumuzla hem koku alırız hem de soluk alıp veririz.',
      ),
      typed(
        'ear',
        'Teneffüs zilinin çaldığını bize haber veren duyu organı',
        ['kulak', 'kulaklar', 'kulağımız'],
        'Kulaklarımızla işitiriz; onları korumak için çok yüksek sesten uzak dururuz.',
      ),
      choice(
        'skin',
        'Gözlerin kapalıyken bir kedinin yumuşacık olduğunu hangi duyu organınla anlarsın?',
        ['Dil', 'Burun', right('Deri'), 'Kulak'],
        'Deri bütün vücudumuzu kaplar; serti, yumuşağı, sıcağı ve soğuğu onunla hissederiz.',
      ),
      choice(
        'eye-care',
        'Hangisi göz sağlığımızı korur?',
        [
          'Ekrana çok yakından bakmak',
          right('Yeterli ışıkta okumak'),
          'Gözleri sık sık ovmak',
          'Güneş’e doğrudan bakmak',
        ],
        'Yeterli ışıkta okuyunca gözlerimiz daha az yorulur.',
      ),
    ]),
    ...skill('Canlılar', [
      choice(
        'living-things',
        'Hangileri canlıdır?',
        [right('Çam ağacı'), 'Bulut', right('Karınca'), 'Robot', right('Papatya')],
        'Canlılar beslenir, büyür ve çoğalır; bulut ile robot hareket etse de canlı değildir.',
      ),
      claim('plants-breathe', 'Bitkiler de solunum yapar.', true, 'Bitkiler de canlıdır ve gece gündüz solunum yapar.'),
      typed(
        'seed',
        'Toprağa ekilip sulanınca çimlenir, içinden minik bir bitki çıkar',
        ['tohum', 'çekirdek'],
        'Tohum çimlenmek için suya, havaya ve uygun sıcaklığa ihtiyaç duyar.',
      ),
      choice(
        'caterpillar',
        'Hangi hayvan yumurtadan tırtıl olarak çıkar?',
        ['Kurbağa', 'Solucan', 'Salyangoz', right('Kelebek')],
        'Tırtıl yaprak yiyerek büyür, önce pupaya, sonra kelebeğe dönüşür.',
      ),
    ]),
    ...skill('Madde', [
      typed(
        'liquid',
        'Su, süt ve zeytinyağı maddenin bu hâlindedir',
        ['sıvı', 'sıvı hâl', 'sıvı hâli'],
        'Sıvılar akar ve konuldukları kabın şeklini alır.',
      ),
      claim(
        'sugar-is-solid',
        'Toz şeker bardağa dökülebildiği için bir sıvıdır.',
        false,
        'Toz şeker katıdır, çünkü her minik tanesinin kendi şekli vardır.',
      ),
      choice(
        'air-is-gas',
        'Üfleyerek şişirdiğin balonun içindeki hava hangi hâldedir?',
        ['Katı', 'Sıvı', right('Gaz')],
        'Havayı göremeyiz ama o, balonun her yerini dolduran bir gazdır.',
      ),
      choice(
        'flexible',
        'Hangisi esnek bir maddeden yapılmıştır?',
        [right('Paket lastiği'), 'Cam bardak', 'Porselen tabak', 'Tebeşir'],
        'Esnek maddeler çekilip bırakılınca eski şekline döner.',
      ),
    ]),
    ...skill('Kuvvet ve hareket', [
      typed(
        'force',
        'Duran bir topu harekete geçiren itme ya da çekme etkisi',
        ['kuvvet'],
        'Kuvvet bir cismi hızlandırabilir, yavaşlatabilir ya da onun yönünü değiştirebilir.',
      ),
      choice(
        'pulling',
        'Hangisinde çekme kuvveti uygularız?',
        ['Kapı ziline basarken', 'Topa ayakla vururken', 'Duvara çivi çakarken', right('Çekmeceyi açarken')],
        'Bir cismi kendimize doğru getirirken ona çekme kuvveti uygularız.',
      ),
      choice(
        'slowing',
        'Durağa yaklaşırken fren yapan otobüs hangi hareketi yapar?',
        ['Hızlanma', right('Yavaşlama'), 'Sallanma', 'Yön değiştirme'],
        'Fren yapan otobüs gittikçe yavaşlar ve sonunda durur.',
      ),
      claim(
        'force-stops',
        'Hareket eden bir cismi durdurmak için de kuvvet gerekir.',
        true,
        'Kaleci topu tutarken ona kuvvet uygular, top da durur.',
      ),
    ]),
    ...skill('Elektrik', [
      typed(
        'socket',
        'Ütünün fişini taktığımız, duvardaki delikli yer',
        ['priz', 'elektrik prizi'],
        'Prizde şehir elektriği vardır; ona fişten başka hiçbir şey sokulmaz.',
      ),
      choice(
        'electric-tools',
        'Hangileri elektrikle çalışır?',
        ['Makas', right('Buzdolabı'), 'Çalı süpürgesi', right('Televizyon')],
        'Buzdolabı ile televizyon elektrikle, makas ile çalı süpürgesi ise kas gücümüzle çalışır.',
      ),
      choice(
        'used-batteries',
        'Biten pilleri ne yapmalıyız?',
        [
          'Bahçedeki toprağa gömmeliyiz',
          'Mutfaktaki çöpe atmalıyız',
          right('Atık pil kutusuna atmalıyız'),
          'Sobada yakmalıyız',
        ],
        'Pillerin içindeki maddeler toprağı ve suyu kirletebildiği için piller ayrı toplanır.',
      ),
      claim(
        'wet-hands',
        'Elektrikli aletlere ıslak elle dokunmak güvenlidir.',
        false,
        'Islak el elektriği daha kolay iletir; çarpılmamak için ellerimizi önce kurularız.',
      ),
    ]),
  ],
};
