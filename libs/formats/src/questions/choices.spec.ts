import { readPastedText } from '..';
import { extractFrom, faults, outline, readLines } from '../testing/tables';

const FRUIT = 'Hangisi meyve? [taş|elma|su] → elma';
const answersOf = ({ items }) => items.map(({ answers }) => answers.join(' & '));

describe('columns', () => {
  it.each([
    'Soru;A;B;C;Cevap',
    'SORU METNİ;A ŞIKKI;B ŞIKKI;C ŞIKKI;DOĞRU ŞIK',
    'Soru;1. Seçenek;2. Seçenek;3. Seçenek;Doğru Seçenek',
    'Soru;1;2;3;Doğru',
    'metin;secenek_a;secenek_b;secenek_c;dogru_cevap',
    'question;optionA;optionB;optionC;correctOption',
    'Question;Answer 1;Answer 2;Answer 3;Key',
    'Question;Choice A;Choice B;Choice C;Which one is it',
    'Frage;A;B;C;Lösung',
    'Pregunta;Primera;Segunda;Tercera;Correcta',
  ])('reads a test under %s', (header) => {
    const result = readLines(header, 'Hangisi meyve?;taş;elma;su;B', 'Hangisi sıvı?;süt;kum;cam;A');
    expect([outline(result), faults(result)]).toEqual([[FRUIT, 'Hangisi sıvı? [süt|kum|cam] → süt'], []]);
  });

  it.each([
    ['Hangisi meyve?|taş|elma|su|B|1', 'Hangisi sıvı?|süt|kum|cam|A|2'],
    ['Hangisi meyve?|taş|elma|su|2|1', 'Hangisi sıvı?|süt|kum|cam|1|3'],
    ['1|Fen|Hangisi meyve?|taş|elma|su|20|b', '2|Fen|Hangisi sıvı?|süt|kum|cam|30|a'],
    ['Hangisi meyve?|taş|elma|su|elma', 'Hangisi sıvı?|süt|kum|cam|süt'],
    ['Hangisi meyve?|elma|taş|elma|su', 'Hangisi sıvı?|süt|kum|süt|cam'],
    ['B|Hangisi meyve?|taş|elma|su', 'A|Hangisi sıvı?|süt|kum|cam'],
    ['Hangisi meyve?|A)taş|B) elma|C)su|2'],
    ['Soru|C|A|B|Cevap', 'Hangisi meyve?|su|taş|elma|b'],
    ['Soru|Yanlış 1|Doğru cevap|Yanlış 2|Yanlış 3', 'Hangisi meyve?|taş|elma|su|'],
    ['Anlamı;Yanlış 1;Kelime;Yanlış 2', 'Hangisi meyve?;taş;elma;su'],
    ['Soru,Şıklar,Cevap', 'Hangisi meyve?,taş | elma | su,elma'],
    ['Question,Options,Answer', 'Hangisi meyve?,A) taş B) elma C) su,B'],
    ['Soru;A;Cevap;B', 'Hangisi meyve?;taş;elma;su', 'Hangisi sıvı?;kum;süt;cam', 'Hangisi gaz?;buz;hava;tuz'],
  ])('finds the choices and the key in %s', (...lines) => {
    const result = readLines(...lines);
    expect([outline(result)[0], faults(result)]).toEqual([FRUIT, []]);
  });

  it('says when a column that may be a choice was left out', () => {
    const result = readLines('Soru;A;B;Üçüncüsü;Option B feedback;Cevap', 'Meyve?;taş;elma;su;Evet;B');
    expect(result.problems).toMatchObject([{ code: 'columns-guessed', params: { text: 'Üçüncüsü' } }]);
  });

  it('reads a test with a space after each comma', () => {
    const result = readLines('Soru, A, B, Cevap', 'Meyve?,"taş, kum", elma, B', 'Başkent?, , , Ankara');
    expect(outline(result)).toEqual(['Meyve? [taş, kum|elma] → elma', 'Başkent? → Ankara']);
  });

  it('splits a cell that lists the wrong answers', () => {
    expect(outline(readLines('Soru;Yanlış Cevaplar;Doğru Cevap', 'Meyve?;taş, su;elma'))).toEqual([
      'Meyve? [taş|su|elma] → elma',
    ]);
  });

  it('takes no unreadable key for a choice', () => {
    const rows = [...'KLKLKK'].map((key, at) => `Soru ${at}?;taş;su;${key}`);
    expect(readLines('Soru;A;B;Cevap', ...rows).items).toEqual([]);
  });

  it("takes no word list's level for a key", () => {
    expect(answersOf(readLines('Kışın yağan şey;kar;Hava;1', 'Gece parlayan şey;ay;Gökyüzü;2'))).toEqual(['kar', 'ay']);
  });

  it('follows the columns that the user chose', () => {
    const workbook = readPastedText('Hangisi meyve?;taş;elma;su\nHangisi sıvı?;kum;süt;cam');
    expect(outline(extractFrom(workbook, { answerColumn: 2 }))[0]).toBe(FRUIT);
    expect(outline(extractFrom(workbook, { answerColumn: 2, choiceColumns: [] }))[0]).toBe('Hangisi meyve? → elma');
  });
});

describe('keys', () => {
  const readKey = (key) => readLines('Soru;A;B;C;D;Cevap', `Hangisi?;taş;Işık;;elma, armut;"${key}"`);

  it.each(['b', 'B)', '(B)', 'B şıkkı', 'Option B', '2', '2.0', 'option2', 'Işık', 'IŞIK', 'B) Işık'])(
    'reads %s as the second choice',
    (key) => expect(answersOf(readKey(key))).toEqual(['Işık']),
  );

  it.each(['A, B', 'b;a', 'AB', 'A ve B', '1,2', '1.2', '1 2', 'taş, ışık', 'taş|Işık'])('reads %s as two', (key) =>
    expect(answersOf(readKey(key))).toEqual(['taş & Işık']),
  );

  it.each(['C', 'E', '5', '-1', 'A, E', 'kum', 'A) Işık', 'bad'])('names the row where %s is no choice', (key) =>
    expect(faults(readKey(key))).toEqual(['2 error key-not-a-choice']),
  );

  it('counts an empty cell as a place, and prefers a whole text to its parts', () => {
    expect([readKey('D'), readKey('elma, armut')].flatMap(answersOf)).toEqual(['elma, armut', 'elma, armut']);
  });

  describe('among choices that are numbers or letters', () => {
    const HEADER = 'Question;Option 1;Option 2;Option 3;Answer';
    const SUM = '1 + 1?;2;3;4;2';

    it('are read like the rest of their column', () => {
      expect(answersOf(readLines(HEADER, SUM, 'Fruit?;rock;fig;tin;2'))).toEqual(['3', 'fig']);
      expect(answersOf(readLines(HEADER, SUM, 'Fruit?;rock;fig;tin;fig'))).toEqual(['2', 'fig']);
      expect(answersOf(readLines(HEADER, 'Vowel?;B;C;A;A', 'Fruit?;rock;fig;tin;fig'))).toEqual(['A', 'fig']);
      expect(answersOf(readLines('Soru;A;B;C;Cevap', 'Ünlü?;B;C;A;C'))).toEqual(['A']);
    });

    it('are reported when the column does not tell', () => {
      expect(faults(readLines(HEADER, SUM))).toEqual(['2 error key-ambiguous']);
      const mixed = readLines(HEADER, SUM, 'Fruit?;rock;fig;tin;fig', 'Metal?;rock;fig;tin;3');
      expect([answersOf(mixed), faults(mixed)]).toEqual([['fig', 'tin'], ['2 error key-ambiguous']]);
      expect(faults(readLines(HEADER, SUM, '1 + 2?;2;3;4;Option B'))).toEqual(['2 error key-ambiguous']);
    });

    it('do not turn a wrong sum into a place', () => {
      const sums = [1, 2, 3, 4].map((tens) => `${tens} × 10?;${10 * tens};50;60;${10 * tens}`);
      expect(faults(readLines(HEADER, ...sums, '9 - 7?;4;5;6;2'))).toEqual(['6 error key-not-a-choice']);
    });
  });

  it('counts from 0 where the column does, and says so', () => {
    const result = readLines('question,a1,a2,correct_index', 'Fruit?,fig,tin,0', 'Metal?,fig,tin,1');
    expect([answersOf(result), faults(result)]).toEqual([['fig', 'tin'], ['warning keys-from-zero']]);
  });
});

it('loses only the bad rows of a test', () => {
  const result = readLines(
    'Soru;A;B;C;Cevap',
    'Hangisi meyve?;taş;elma;su;B',
    'Tek şık;taş;;;A',
    'Anahtarsız;taş;su;;',
    ';taş;su;;A',
    `Uzun;${'x'.repeat(501)};su;;B`,
    'Aynı;su;taş;su;C',
    'Şıksız;;;;A',
    'Kim?;A. Einstein;B. Franklin;;A',
    'Su ıslaktır.;Doğru;Yanlış;;A',
  );
  expect(outline(result)).toEqual([
    FRUIT,
    'Aynı [su|taş] → su',
    'Kim? [A. Einstein|B. Franklin] → A. Einstein',
    'Su ıslaktır. → boolean true',
  ]);
  expect(faults(result)).toEqual([
    '3 error too-few-choices',
    '4 error missing-answer',
    '5 error missing-prompt',
    '6 error choice-too-long',
    '7 warning choice-merged',
    '8 error too-few-choices',
  ]);
});
