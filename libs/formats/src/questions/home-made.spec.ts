import { openDraft, readPastedText } from '..';
import { extractFrom, faults, outline, readLines } from '../testing/tables';

const FRUIT = 'Hangisi meyve? [taş|elma|su] → elma';
const read = (...lines) => {
  const result = readLines(...lines);
  return [...outline(result), ...faults(result)];
};

describe('a right choice that is marked in its cell', () => {
  it.each(['*elma', 'elma*', 'elma ✓', 'elma (Doğru)', '[x] elma'])('may be %s', (marked) => {
    expect(read('Soru;A;B;C', `Hangisi meyve?;taş;${marked};su`)).toEqual([FRUIT]);
    expect(read(`Hangisi meyve?;taş;${marked};su`)).toEqual([FRUIT]);
  });

  it('may be one of several, and is missed where a row lacks it', () => {
    expect(read('Soru;A;B;C', 'Asal?;*2;*3;4', 'Çift?;1;*2;3', 'Tek?;1;2;4')).toEqual([
      'Asal? [2|3|4] → 2 & 3',
      'Çift? [1|2|3] → 2',
      '4 error missing-answer',
    ]);
  });

  it('can be given as a key in the preview, where a row lacks it', () => {
    const content = 'Soru;A;B\nAsal?;*2;4\nÇift?;1;*2\nTek?;1;2';
    const opened = openDraft({ kind: 'questions', target: {}, content, language: 'tr' });
    if ('refusal' in opened) throw new Error(opened.refusal.code);
    const { id, cells } = opened.draft.preview().rows[2];
    opened.draft.apply({ type: 'cell', row: id, column: cells[0].column, text: 'A' });
    expect(opened.draft.items()).toMatchObject([{ answers: ['2'] }, { answers: ['2'] }, { answers: ['1'] }]);
  });

  it('is not a star that belongs to a text', () => {
    expect(read('Soru;A;B;Cevap', 'Değer?;*p;&p;A', 'Adres?;*q;q;B')).toEqual([
      'Değer? [*p|&p] → *p',
      'Adres? [*q|q] → q',
    ]);
  });
});

describe('rows of different lengths', () => {
  it.each([
    ['B', 'A', 'D'],
    ['2', '1', '4'],
    ['B|1', 'A|3', 'D|2'],
    ['2|1', '1|3', '4|2'],
  ])('end with their keys, as in %s', (first, second, third) => {
    expect(
      read(
        `Hangisi meyve?|taş|elma|su|${first}`,
        `Su akar mı?|Evet|Hayır|${second}`,
        `Hangisi gaz?|kum|cam|buz|hava|${third}`,
      ),
    ).toEqual([FRUIT, 'Su akar mı? [Evet|Hayır] → Evet', 'Hangisi gaz? [kum|cam|buz|hava] → hava']);
  });

  it('keep a choice that only one row of many has', () => {
    const rows = Array.from({ length: 100 }, (_, at) => `Kim ${at}?|a${at}|b${at}${at === 1 ? '|cam' : ''}|B`);
    expect(read(...rows)[1]).toBe('Kim 1? [a1|b1|cam] → b1');
  });

  it('are refused where a stray comma has displaced the key', () => {
    expect(read('Soru,A,B,C,Cevap', 'Hangisi meyve?,taş,elma,su,2', 'En büyük?,1,5,4,3,2')).toEqual([
      FRUIT,
      '3 error extra-cells',
    ]);
    const rows = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}?,${name}1,${name}2,${name}3,B`);
    expect(readLines(...rows, 'Ali,Can kim?,x,y,z,B').items).toHaveLength(rows.length);
  });
});

describe('choices', () => {
  it.each([
    ['Soru;Seçenekler;;;Cevap', ';A;B;C;', 'Hangisi meyve?;taş;elma;su;B'],
    ['Soru;Seçenekler;Cevap', `Hangisi meyve?;['taş', "elma", 'su'];elma`],
    ['Soru;Cevap', '"Hangisi meyve?\nA) taş\nB) elma\nC) su";B'],
    ['Hangisi meyve? A) taş B) elma C) su\tB'],
    ['Soru;A;B;C;D;Cevap', 'Hangisi meyve?;taş;elma;su;-;B (elma)'],
    ['Soru;A;B;C;Cevap', 'Hangisi meyve?;1) taş;2) elma;3) su;Cevap: B'],
    ['Soru;Soru metni;A;B;C;Cevap', '1;Hangisi meyve?;taş;elma;su;B'],
    ['İpucu;Soru;A;B;C;Cevap', 'Kırmızı;Hangisi meyve?;taş;elma;su;B'],
    ['Question;Alternative A;Alternative B;Alternative C;Answer', 'Hangisi meyve?;taş;elma;su;B'],
    ['Question;Answer 1;Answer 2 (correct);Answer 3', 'Hangisi meyve?;taş;elma;su'],
    ['questiontext;wronganswer1;correctanswer;wronganswer2', 'Hangisi meyve?;taş;elma;su'],
    ['Hangisi meyve?#taş#elma#su#B'],
    ['Hangisi meyve?|taş,elma,su|B'],
  ])('are found in %s', (...lines) => {
    expect(read(...lines)).toEqual([FRUIT]);
  });

  it('begin with the answer when the options are numbered from 2', () => {
    expect(read('Question,Correct answer,Option 2,Option 3', '1+1?,2,5,6')).toEqual(['1+1? [2|5|6] → 2']);
  });

  it('are counted from 0 under "option0"', () => {
    expect(read('question,option0,option1,option2,answer', 'Hangisi meyve?,taş,elma,su,1')).toEqual([
      FRUIT,
      'warning keys-from-zero',
    ]);
  });

  it('do not take in the key before a level', () => {
    expect(read('2+2?|3|4|5|6|2|1', '3+3?|6|7|8|9|1|1', '5+5?|8|9|11|10|4|2')).toEqual([
      '2+2? [3|4|5|6] → 4',
      '3+3? [6|7|8|9] → 6',
      '5+5? [8|9|11|10] → 10',
    ]);
  });

  it('do not take in a link to a picture', () => {
    expect(read('Hangisi meyve?|meyveler.png|taş|elma|su|2')).toEqual([FRUIT, 'warning columns-guessed']);
  });

  it('may repeat from row to row', () => {
    const sums = ['1+1?|1|2|3|B', '1+2?|1|3|2|B', '0+1?|2|1|3|B', '3-1?|1|3|2|C', '4-1?|1|2|3|C', '2-1?|1|2|3|A'];
    expect(read(...sums)[2]).toBe('0+1? [2|1|3] → 1');
    const rows = Array.from('ABCAB', (key, at) => `Kim ${at}?|a${at}|b${at}|Hiçbiri|${key}`);
    expect(read(...rows)[2]).toBe('Kim 2? [a2|b2|Hiçbiri] → Hiçbiri');
  });

  it('of true and false may be keyed by their initials', () => {
    expect(read('Soru;A;B;Cevap', 'Ay bir yıldızdır.;Doğru;Yanlış;Y')).toEqual(['Ay bir yıldızdır. → boolean false']);
  });
});

describe('lists', () => {
  it.each([
    ['Fransa → Paris', 'Ülke;Başkent', 'Fransa;Paris'],
    ['Yaban → Yakup Kadri', 'ROMAN;KİMİN', 'Yaban;Yakup Kadri', 'Eylül;Mehmet Rauf', 'Huzur;Tanpınar'],
    ['Üçgen → number 3', 'Şekil;Kenar', 'Üçgen;3', 'Kare;4', 'Altıgen;6'],
  ])('give %s under %s, with a warning', (first, ...lines) => {
    const result = readLines(...lines);
    expect([outline(result)[0], faults(result)]).toEqual([first, ['1 warning row-skipped']]);
  });

  it.each([
    ['Country → Ülke', 'Ülke;Country', 'Köy;Village'],
    ['kedi → cat', 'English;Türkçe;English;Türkçe', 'cat;kedi;red;kırmızı'],
    ['elma → apple', 'İngilizce;Okunuşu;Türkçe', 'apple;epl;elma'],
    ['Başkent? → Ankara', 'Başkent?;Ankara;kolay;Yer', 'Uydumuz?;Ay;zor;Gök'],
    ['a charged atom → ion', 'ion', 'a charged atom', '', 'gene', 'unit of heredity', '', 'cell', 'unit of life'],
    ['"open → açık', 'açık\t"open', 'inç\t5"'],
    ['cat → kedi', 'cat\tkedi&nbsp;\tanimals', 'dog\tköpek\tanimals'],
  ])('begin with %s', (first, ...lines) => {
    expect(read(...lines)[0]).toBe(first);
  });
});

it("reads Blooket's typed answers and formulas", () => {
  expect(
    read(
      'Question #,Question Text,Answer 1,Answer 2,Answer 3,Answer 4,Time Limit (sec),Correct Answer(s)',
      '1,Solve 2x=8,4,x=4,,,60,,,typing',
      '2,Capital of Peru,Lima,,,,20,1',
      '3,Which is 4?,`*`2^2`*`,`*`2^3`*`,,,20,1',
    ),
  ).toEqual(['Solve 2x=8 → 4 & x=4', 'Capital of Peru → Lima', 'Which is 4? [\\(2^2\\)|\\(2^3\\)] → \\(2^2\\)']);
});

describe('a web page', () => {
  it('is read by its tables, merged cells and all', () => {
    const page = `<html><body><TABLE border=1>
      <tr><th rowspan=2>Soru<th colspan="2">Seçenekler<th rowspan=2>Cevap<tr><th>A<th>B
      <tr><td x:str><b>3</b> &lt; x?</td><td>1</td><td>4</td><td>B</td></tr></TABLE></body></html>`;
    expect(read(page)).toEqual(['3 < x? [1|4] → 4']);
  });

  it('does not give its answer key for the questions', () => {
    const table = (...rows) => `<table>${rows.map((row) => `<tr><td>${row.replaceAll(';', '<td>')}`).join('')}</table>`;
    const page = table('Soru;A;B', 'Hangisi meyve?;taş;elma') + table('Soru;Cevap', '1;B');
    expect(faults(extractFrom(readPastedText(page)))).toEqual(['error key-not-found']);
  });
});

describe('a question with its answer after the question mark', () => {
  it('is cut there, whatever other marks it holds', () => {
    expect(read('1. Başkent neresi? Ankara', '2. 12 - 5 kaçtır? 7', '3. Ne demek? Bil: göl mü? Van Gölü')).toEqual(
      read('Soru;Cevap', 'Başkent neresi?;Ankara', '12 - 5 kaçtır?;7', 'Ne demek? Bil: göl mü?;Van Gölü'),
    );
  });

  it.each([
    ['in brackets', ['1. Başkent neresi? (Ankara)', '2. Kaç il var? (81)']],
    ['on the next line', ['1. Başkent neresi?', 'Ankara', '2. Kaç il var?', '81']],
  ])('may have it %s', (_, lines) => {
    expect(read(...lines)).toEqual(read('Soru;Cevap', 'Başkent neresi?;Ankara', 'Kaç il var?;81'));
  });

  it('may be a statement with its verdict', () => {
    const { items } = readLines('Güneş bir yıldızdır. D', 'Ay bir gezegendir. Y');
    expect(items).toMatchObject([
      { type: 'boolean', prompt: 'Güneş bir yıldızdır.', answers: ['true'] },
      { type: 'boolean', prompt: 'Ay bir gezegendir.', answers: ['false'] },
    ]);
  });

  it.each([' =', ' kaçtır?'])('is not cut at decimal commas around “%s”', (mark) => {
    const { items } = readLines(`1,5 + 2${mark} 3,5`, `2,5 + 2${mark} 4,5`);
    expect(items).toMatchObject([
      { prompt: expect.stringMatching(/^1,5 \+ 2/), answers: ['3,5'] },
      { prompt: expect.stringMatching(/^2,5 \+ 2/), answers: ['4,5'] },
    ]);
  });

  it.each(['Açıklayınız.', '(5 puan)', '........', 'Neden?'])('does not take %s for the answer', (rest) => {
    expect(outline(readLines(`Ay nedir? ${rest}`, `Güneş nedir? ${rest}`))).toEqual([]);
  });
});
