import { summaryOf } from '../../testing/documents';
import { readPastedDocument } from '../read-document';

const read = (text) => summaryOf(readPastedDocument(text));
const CAPITAL = 'Başkent neresi? | İzmir | *Ankara | Bursa | Van';
const SUM = '2 + 3 kaçtır? | 4 | 6 | *5';
const FIRST = 'Başkent neresi?\nA) İzmir\nB) Ankara\nC) Bursa\nD) Van';
const SECOND = '2 + 3 kaçtır?\nA) 4\nB) 6\nC) 5';

describe('numbers', () => {
  it.each([
    '#. ',
    '#) ',
    '#- ',
    '#-',
    '#.',
    '#-) ',
    '#.) ',
    '(#) ',
    '#.\t',
    'Soru #: ',
    'Soru: #) ',
    'SORU: #\n',
    'SORU #\n',
    'S#) ',
    '#. Soru: ',
    'Q#. ',
    '____ #. ',
    'Question #\n',
    '### #. ',
    '**#.** ',
  ])('may be written %j', (style) => {
    const mark = (number) => style.replace(/#(?!#| #)/, number);
    expect(read(`${mark(1)}${FIRST}\nCevap: B\n${mark(2)}${SECOND}\nCevap: C`)).toEqual([CAPITAL, SUM]);
  });

  it.each(['7 x 8 kaçtır?', '60 - 4 kaçtır?', '112 : 2 kaçtır?', '5,6 cm kaç mm?', '8 haftada kaç gün var?'])(
    'are not taken from “Soru: %s”',
    (prompt) => expect(read(`Soru: ${prompt}\nCevap: 56`)).toEqual([`${prompt} = number 56`]),
  );

  it('may be missing', () =>
    expect(read(`Deneme\n\n${FIRST}\nCevap: B\n\n${SECOND}\nCevap: C`)).toEqual([CAPITAL, SUM]));

  it.each([
    '2025-2026 EĞİTİM ÖĞRETİM YILI\n5. SINIF SOSYAL BİLGİLER\n1. DÖNEM 2. YAZILI SINAVI\nAdı Soyadı: ......  No: ....',
    '4-B Şubesi\nKonu tekrarı',
    '3-A HAYAT BİLGİSİ TESTİ\nAdı: ______',
    'Unit 4 Quiz\nName: ________  Date: ______\nChoose the best answer.',
    'A) Aşağıdaki soruları cevaplayınız. (20 puan)',
  ])('do not make a question of the heading %j', (heading) => {
    expect(read(`${heading}\n1. ${FIRST}\nCevap: B\n\nBaşarılar dilerim.`)).toEqual([CAPITAL]);
  });

  it('give the title and each question’s row', () => {
    const { format, facts, entries } = readPastedDocument(
      `Çınar İlkokulu\nGenel Kültür Testi\n\n1. ${FIRST}\n\n2. ${SECOND}`,
    );
    expect([format, facts, entries.map(({ row }) => row)]).toEqual([
      'typed-test',
      { title: 'Genel Kültür Testi' },
      [4, 10],
    ]);
  });
});

describe('choices', () => {
  it.each([
    'A) İzmir B) Ankara C) Bursa D) Van',
    'a)İzmir\tb)Ankara\tc)Bursa\td)Van',
    'A. İzmir   B. Ankara\nC. Bursa   D. Van',
    'A) İzmir\t\tC) Bursa\nB) Ankara\t\tD) Van',
    '(a) İzmir, (b) Ankara, (c) Bursa, (d) Van',
    'A- İzmir\nB- Ankara\nC- Bursa\nD- Van',
    'A-) İzmir\n\nB-) Ankara\n\nC-) Bursa\n\nD-) Van',
    'a) İzmir b) Ankara c) Bursa ç) Van',
    'A)İzmirB)AnkaraC)BursaD)Van',
    '- a. İzmir\n- b. Ankara\n- c. Bursa\n- d. Van',
    'A)\nİzmir\nB)\nAnkara\nC)\nBursa\nD)\nVan',
    '(A) İzmir\n(B) Ankara\n(C) Bursa\n(D) Van',
    'A.\tİzmir\nB.\tAnkara\nC.\tBursa\nD.\tVan',
  ])('may be written %j', (choices) => expect(read(`1. Başkent neresi?\n${choices}\nCevap: B`)).toEqual([CAPITAL]));

  it.each([
    ['1. Başkent neresi? A) İzmir B) Ankara C) Bursa D) Van (Cevap: B)', CAPITAL],
    ['1. Kim?\nA. Ahmet B. Tan\nB. Orhan Veli\nCevap: A', 'Kim? | *Ahmet B. Tan | Orhan Veli'],
    [
      '1. Hangisi?\nA) Uzun bir\nseçenek\nB) Doğu\nAnadolu\nC) Kısa\nCevap: C',
      'Hangisi? | Uzun bir seçenek | Doğu Anadolu | *Kısa',
    ],
    ['1. Hangisi?\nA) -3 B) -2 C) 0,5\nCevap: A', 'Hangisi? | *-3 | -2 | 0,5'],
    ['1. Which?\na) (a + b) × 2   b) a - b\nAnswer: a', 'Which? | *(a + b) × 2 | a - b'],
    ['1. Which?\nA) int*\nB) <b>x</b>\nAnswer: B', 'Which? | int* | *<b>x</b>'],
    [
      '1. What is the answer: 2 + 2?\nA) Answer: none\nB) 4\nAnswer: B',
      'What is the answer: 2 + 2? | Answer: none | *4',
    ],
    ['1. Hangi vitamin?\nA) C\nB) D\nC) A\nCevap: C', 'Hangi vitamin? | C | D | *A'],
  ])('are told from their texts in %j', (text, question) => expect(read(text)).toEqual([question]));
});

describe('a prompt of several lines', () => {
  it.each([
    ['I. Kedi\nII. Serçe\nIII. Yunus\nHangileri memelidir?'],
    ['Şunlara bakın:\n1. Kedi\n2. Serçe\n3. Yunus\nHangileri memelidir?'],
    ['Şunlara bakın:\na) Kedi\nb) Serçe\nHangileri memelidir?'],
    ['Bir şiir okuyun.\n19. yüzyılda kim yazmıştır?'],
  ])('keeps them in %j', (prompt) => {
    expect(read(`1. ${prompt}\nA) Biri\nB) İkisi\n2. ${SECOND}\n\nCevaplar: 1-B 2-C`)).toEqual([
      `${prompt} | Biri | *İkisi`,
      SUM,
    ]);
  });

  it('takes in the text that several questions share, and reports one that none claims', () => {
    const passage = 'Ali okula gitti.\n1. Kim?\n*A) Ali B) Can\n2. Nereye?\nA) Eve *B) Okula';
    expect(read(`1 ve 2. soruları metne göre cevaplayınız.\n${passage}\n\nKış geldi.\n3. Ne?\n*A) Kış B) Yaz`)).toEqual(
      [
        'Ali okula gitti.\nKim? | *Ali | Can',
        'Ali okula gitti.\nNereye? | Eve | *Okula',
        'Ne? | *Kış | Yaz',
        '!text-skipped',
      ],
    );
  });
});

describe('the key', () => {
  it.each([
    'Cevap: B',
    'CEVAP:b',
    'Doğru cevap: B şıkkı',
    'Yanıt = B',
    'Cevap B',
    'Cevap:\nB',
    'Answer: Ankara',
    'ANS: B',
    'Correct answer: b) Ankara',
    '**Cevap:** B',
    '✅ Doğru Cevap: B (Ankara)',
    '(Cevap: B)',
  ])('may follow its question as %j', (key) => expect(read(`1. ${FIRST}\n${key}`)).toEqual([CAPITAL]));

  it.each([
    '*B) Ankara',
    'B) *Ankara',
    'B) Ankara*',
    'B) Ankara (doğru)',
    'B) Ankara (Correct)',
    'B) Ankara ✓',
    '+B) Ankara',
    '**B) Ankara**',
    'B) **Ankara**',
    '- **B) Ankara** ✔️',
  ])('may be marked as %j', (choice) => expect(read(`1. ${FIRST.replace('B) Ankara', choice)}`)).toEqual([CAPITAL]));

  it.each([
    'CEVAP ANAHTARI\n1-B 2-C',
    'Cevap Anahtarı: 1.B, 2.C',
    'CEVAPLAR\n1. B\n2. C',
    'Answers\n1) b\n2) c',
    'Answer Key\n1. B) Ankara\n2. C) 5',
    'Yanıtlar:\n1. Ankara\n2. 5',
    '5. SINIF TESTİ CEVAP ANAHTARI\n1B 2C',
    'Cevap anahtarı\nSoru\t1\t2\nCevap\tB\tC',
    'Cevap anahtarı\n| Soru | Cevap |\n|---|---|\n| 1 | B |\n| 2 | C |',
    'Cevap anahtarı\n1\n2\nB\nC',
    'Cevap anahtarı\n1\nB\n2\nC',
    'Cevap anahtarı\nSoru 1: B\nSoru 2: C',
    'Çözümler\n1. Cevap: B\n2. Cevap: C',
    'Cevaplar: B, C',
    'Cevap 1: B\nCevap 2: C',
    'C.1) B\nC.2) C',
    'Answer Section\n1. ANS: B PTS: 1\n2. ANS: C PTS: 1',
    'Key: 1-B 2-C',
    '1-B 2-C',
    '1. B\n2. C',
    '1\t2\nB\tC',
  ])('may come at the end as %j', (key) => expect(read(`1. ${FIRST}\n2. ${SECOND}\n\n${key}`)).toEqual([CAPITAL, SUM]));

  it('may name several choices, and be explained', () => {
    const [{ question }] = readPastedDocument(`1. ${SECOND}\nAnswers: A, C\nAçıklama: Çünkü\nöyle.`).entries;
    expect(question).toMatchObject({ answers: ['4', '5'], explanation: 'Çünkü\nöyle.' });
  });

  it('may follow a worked solution, or stand in one', () => {
    const text = `1. ${FIRST}\nÇözüm:\n(A) ve (C) birer ildir.\n(B) başkenttir.\n\nKolaydı.\n\nCevap: B\nKonu: İller\n2. ${SECOND}\nÇözüm: Toplanır. Doğru cevap C’dir.`;
    expect(read(text)).toEqual([CAPITAL, SUM]);
    expect(readPastedDocument(text).entries[0].question.tags).toEqual(['İller']);
  });

  it('of a matching exercise is not taken for short answers', () => {
    expect(read('1. elma  a) pear\n2. armut  b) apple\nAnswers\n1-b 2-a').map((entry) => entry.split('!')[1])).toEqual(
      Array(2).fill('key-without-choices'),
    );
  });

  it('belongs to its own test in a file of two', () => {
    expect(read(`1. ${FIRST}\nCevap anahtarı\n1-B\n\nTEST 2\n1. ${SECOND}\nCevap anahtarı\n1-C`)).toEqual([
      CAPITAL,
      SUM,
    ]);
  });

  it.each([
    ['', ' !no-key'],
    ['Cevap: E', ' !key-not-a-choice'],
    ['Cevap: A) 5', ' !key-not-a-choice'],
    ['Cevap: A\nCevap anahtarı\n2-C', ' !keys-disagree'],
  ])('is never guessed from %j', (key, problem) => {
    expect(read(`1. ${FIRST}\nCevap: B\n2. ${SECOND}\n${key}`)).toEqual([CAPITAL, SUM.replace('*', '') + problem]);
  });

  it('reports an answer whose question or choices were not found', () => {
    expect(read(`1. ${FIRST}\n2. Hangisi asal?\n4  6  7\nCevap anahtarı\n1-B 2-C 3-A`)).toEqual([
      CAPITAL,
      'Hangisi asal?\n4 6 7 !key-without-choices',
      '!key-without-question',
    ]);
  });
});

describe('choices on one line', () => {
  it.each([' - ', ' – ', ' / ', ' | '])('lose the %j between them', (mark) => {
    const choices = ['A) İzmir', 'B) Ankara', 'C) Bursa', 'D) Van'].join(mark);
    expect(read(`1. Başkent neresi?\n${choices}\nCevap: Ankara`)).toEqual([CAPITAL]);
  });

  it('keep their own plus or minus', () => {
    expect(read('1. Kan grubu?\nA) A Rh + B) B Rh - C) 0 Rh + D) AB Rh -\nCevap: B')).toEqual([
      'Kan grubu? | A Rh + | *B Rh - | 0 Rh + | AB Rh -',
    ]);
  });

  it('are missed aloud when they have no letters', () => {
    expect(read('1. En büyük göl?\nTuz - Van - İznik\nCevap: B')).toEqual([
      'En büyük göl?\nTuz - Van - İznik !key-without-choices',
    ]);
  });

  it('may be letters themselves', () => {
    expect(read('1. Hangi vitamin?\nA) C  B) D  C) K\nCevap: A) C')).toEqual(['Hangi vitamin? | *C | D | K']);
  });
});

describe('a key for groups A and B', () => {
  const PAPER = `1. ${FIRST}\n2. ${SECOND}\n`;
  const UNANSWERED = [CAPITAL, SUM].map((entry) => entry.replace('*', ''));

  describe.each([
    'Cevap Anahtarı\nA Grubu\n1-D 2-A\nB Grubu\n1-B 2-C',
    'Cevap Anahtarı\nA GRUBU: 1-D 2-A\nB GRUBU 1-B 2-C',
    'Cevap Anahtarı\nA Kitapçığı\nD A\nB Kitapçığı\nB C',
    'Cevap Anahtarı\nSoru\t1\t2\nA Grubu\tD\tA\nB Grubu\tB\tC',
    'Cevap Anahtarı\nSoru\tA Grubu\tB Grubu\n1\tD\tB\n2\tA\tC',
    'A Grubu Cevap Anahtarı\n1-D 2-A\nB Grubu Cevap Anahtarı\n1-B 2-C',
    'Answer key\nGroup B\n1. B\n2. C\nGroup A\n1. D\n2. A',
  ])('as %j', (key) => {
    it('gives a paper its own answers', () =>
      expect(read(`Fen Testi B GRUBU\n${PAPER}${key}`)).toEqual([CAPITAL, SUM]));

    it('gives none to a paper that names no group', () =>
      expect(read(PAPER + key)).toEqual(UNANSWERED.map((entry) => `${entry} !keys-disagree`)));
  });

  it('serves both papers in one file, in any order', () => {
    const papers = `A Grubu Testi\n${PAPER}\nB Grubu Testi\n1. ${SECOND}\n2. ${FIRST}\n`;
    expect(read(`${papers}Cevaplar\nB Grubu\n1-C 2-B\nA Grubu\n1-B 2-C`)).toEqual([
      CAPITAL,
      SUM,
      `${SUM} !repeated-question`,
      `${CAPITAL} !repeated-question`,
    ]);
  });

  it.each([
    ['1\t2\nB\tC\nD\tA', 'keys-disagree'],
    ['1\tB\tD\n2\tC\tA', 'keys-disagree'],
    ['Soru\t1\t2\nA\tB\tC\nB\tD\tA', 'no-key'],
  ])('is never guessed from %j', (key, code) => {
    expect(read(`${PAPER}Cevap Anahtarı\n${key}`)).toEqual(UNANSWERED.map((entry) => `${entry} !${code}`));
  });
});

describe('other types', () => {
  const SUN = 'Güneş bir yıldızdır. = boolean true';
  const MOON = 'Ay bir gezegendir. = boolean false';

  it.each([
    '1. Güneş bir yıldızdır. (D)\n2. Ay bir gezegendir. (Y)',
    '1. (D) Güneş bir yıldızdır.\n2. ( Y ) Ay bir gezegendir.',
    '(D) 1. Güneş bir yıldızdır.\n(Y) 2. Ay bir gezegendir.',
    '1. Doğru olanlara D, yanlış olanlara Y yazınız.\n(D) Güneş bir yıldızdır.\n(Y) Ay bir gezegendir.',
    '1. Güneş bir yıldızdır. (Doğru/Yanlış)\nCevap: Doğru\n2. Ay bir gezegendir. True / False\nAnswer: F',
    '1. (....) Güneş bir yıldızdır.\n2. ( ) Ay bir gezegendir.\nCevaplar\n1-D 2-Y',
  ])('include true or false, as %j', (text) => expect(read(text)).toEqual([SUN, MOON]));

  it('include short answers and numbers', () => {
    expect(
      read(
        'Soru: En uzun ırmağımız?\nCevap: Kızılırmak\nSoru: Bir ton kaç kilo?\nCevap: 1.000\nS: Uydumuz?\nC: Ay / Kamer',
      ),
    ).toEqual(['En uzun ırmağımız? = text Kızılırmak', 'Bir ton kaç kilo? = number 1000', 'Uydumuz? = text Ay; Kamer']);
  });

  it.each(['km/saat', 'metre / saniye', '3 / 4 litre'])('keep %j as one answer', (key) =>
    expect(read(`1. Ölçü nedir?\nCevap: ${key}`)).toEqual([`Ölçü nedir? = text ${key}`]),
  );

  it.each([
    ['250 x 4 = ?\nCevap: 1.000', '250 x 4 = ? = number 1000'],
    ['250 x 4 = ?\nAnswer: 1,000', '250 x 4 = ? = number 1000'],
    ['What is 250 x 4?\nCevap: 1,000', 'What is 250 x 4? = number 1000'],
  ])('read the thousand of %j by its language', (text, entry) => expect(read(`1. ${text}`)).toEqual([entry]));

  it.each([
    ['\\(\\frac{3}{4}\\)', '3/4'],
    ['\\(0{,}5\\)', '0,5'],
  ])('take the equation %s for a number', (key, number) =>
    expect(read(`1. Kaç eder?\nCevap: ${key}`)).toEqual([`Kaç eder? = number ${number}`]),
  );

  const EXAM = `A) Aşağıdaki cümleler doğru ise D, yanlış ise Y yazınız.
1. ( ) Güneş bir yıldızdır.
2. ( ) Ay bir gezegendir.
B) Boşlukları doldurunuz. (10 puan)
1. Su ..... derecede donar.
2. Uydumuzun adı ..... olur. (5 puan)
C) Doğru seçeneği işaretleyiniz.
1. ${FIRST}
2. ${SECOND}
CEVAP ANAHTARI\n`;

  it('may come in sections that each count from 1', () => {
    expect(read(`${EXAM}A) 1-D 2-Y\nB bölümü\n1. 0  2. Ay\nC bölümü\n1-B 2-C`)).toEqual([
      SUN,
      MOON,
      'Su ..... derecede donar. = number 0',
      'Uydumuzun adı ..... olur. = text Ay',
      CAPITAL,
      SUM,
    ]);
  });

  it('get no answer from a key that has only the choices’ section', () => {
    expect(read(`${EXAM}1-B 2-C`).map((entry) => entry.endsWith('!no-key'))).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('Aiken', () => {
  it('is read as it stands, and a broken question costs only itself', () => {
    const document = readPastedDocument(
      'Which is a pointer?\nA. *p\nB. Not A. or C. but p\nANSWER: A\nA. Lovelace wrote what?\nA) Notes\nB) Odes\nANSWER: A\n\nUnfinished?\nA) x\nB) y\n\n2 ** 3 ** 1?\nA)8\nB)6\nANSWER: C\nLast?\nA) x\nB) y\nANSWER: B',
    );
    expect([document.format, document.entries.map(({ row }) => row)]).toEqual(['aiken', [1, 5, 10, 14, 18]]);
    expect(summaryOf(document)).toEqual([
      'Which is a pointer? | **p | Not A. or C. but p',
      'A. Lovelace wrote what? | *Notes | Odes',
      'Unfinished? | x | y !no-key',
      '2 ** 3 ** 1? | 8 | 6 !key-not-a-choice',
      'Last? | x | *y',
    ]);
  });
});

describe('what is no test', () => {
  it.each([
    '1. elma: Kırmızı meyve\n2. cevap: Sorunun karşılığı\n3. armut: Sarı meyve',
    'soru: Yanıt bekleyen söz\ncevap: Sorunun karşılığı\nkalem: Yazı aracı\nsilgi: Siler\ndefter: Yazılır',
    'key: anahtar\nanswer: cevap\ndoor: kapı',
    'a - bir\nb - iki\nc - üç',
    'Soru\tCevap\n1. Başkent?\tAnkara\n2. Uydu?\tAy',
    'Soru;A;B;Cevap\n1. Başkent?;A) İzmir;B) Ankara;B\n2. Uydu?;A) Ay;B) Mars;A',
    '1\tBaşkent?\tA) İzmir\tB) Ankara\tB\n2\tUydu?\tA) Ay\tB) Mars\tA',
    '1. Başkent?, A) İzmir, B) Ankara, B\n2. Uydu?, A) Ay, B) Mars, A',
    '1. Başkent? | A) İzmir | B) Ankara | B\n2. Uydu? | A) Ay | B) Mars | A',
    'Soru,Cevap\n"1. Başkent?\nA) İzmir\nB) Ankara",B\n"2. Uydu?\nA) Ay\nB) Mars",A',
    'No\tSoru\tCevap\n1\tGüneş yıldızdır.\tD\n2\tAy gezegendir.\tY',
    '#separator:tab\n#html:true\n{{c1::Ankara}} başkenttir\t\nAy {T}\tuydu',
    '{\\rtf1\n1. Uydu?\\par\nA) Ay\\par\nB) Mars\\par\n}',
    'Kelime;İpucu\nküme;Şu bir {=küme ~değil}',
    'boş küme\t{}\nrenk\t{#fff}',
  ])('is left to the table readers: %j', (text) => expect(readPastedDocument(text)).toBeNull());
});

describe('labels of one letter', () => {
  it.each(['SC', 'QA'])('may be %s', ([question, answer]) => {
    const text = `${question}: Başkent neresi?\n${answer}: Ankara\n${question}: Kaç il var?\n${answer}: 81`;
    expect(read(text)).toEqual(read('Soru: Başkent neresi?\nCevap: Ankara\nSoru: Kaç il var?\nCevap: 81'));
  });

  it('leave A to the choices where B follows', () =>
    expect(read('Q: 2 + 3 kaçtır?\nA: 4\nB: 6\nC: 5\nAnswer: C')).toEqual([SUM]));
});
