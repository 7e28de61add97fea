import { describeProblem, guessLanguage } from '..';
import { readLines as read } from '../testing/tables';

const words = ({ items }) => items.map(({ answers }) => answers[0]);
const codes = ({ problems }) => problems.map(({ code }) => code);

describe('layout', () => {
  const BODY = ['kovan;Arıların bal yaptığı yuva', 'pusula;Hep kuzeyi gösteren araç'];

  it.each([
    'KELİME;İPUCU',
    'KELIME;IPUCU',
    'Doğru Cevap;Soru Metni',
    'Sözcük;Kelimenin Anlamı',
    'Terim;Tanımı',
    'word;definition',
    'Answer (required);Question *',
    'correctAnswer;question_text',
    'Türkçe;İngilizce',
    'Kelime;Word',
    'Nesne;Açıklama',
    'Kelime;Özelliği',
    'Kelime;Öğrenciye okunacak metin',
  ])('takes %s for a header', (header) => {
    const result = read(header, ...BODY);
    expect(words(result)).toEqual(['kovan', 'pusula']);
    expect(result.problems).toEqual([]);
  });

  it.each([
    ['kelime;Anlamı olan ses birliği', ...BODY],
    ['soru;Cevap bekleyen söz', ...BODY],
    ['apple;elma', 'word;kelime', 'question;soru', 'answer;cevap', 'English;İngilizce'],
    ['apple;elma', 'pear;armut', 'back;geri', 'front;ön', 'meaning;anlam', 'clue;ipucu', 'on;üzerinde'],
  ])('takes no question for a header: %s', (...lines) => expect(read(...lines).items).toHaveLength(lines.length));

  it('follows the header when the word is the longer one', () => {
    expect(words(read('Soru;Cevap', '2+2;dört eder'))).toEqual(['dört eder']);
  });

  it('asks the side that has the question marks', () => {
    expect(words(read('Front;Back', 'Why?;because it is cold'))).toEqual(['because it is cold']);
    expect(words(read('Q;A', 'Why?;because it is cold'))).toEqual(['because it is cold']);
    expect(words(read('Why?;because it is cold'))).toEqual(['because it is cold']);
  });

  it('passes over titles, empty columns, numbers, lengths and unused rows', () => {
    const result = read('6-A;;;;', '', ';Soru No;Kelime Uzunluğu;Soru;Kelime', ';1;3;Kışın yağar;kar', ';2;0;;');
    expect(result).toEqual({
      items: [{ type: 'text', prompt: 'Kışın yağar', answers: ['kar'], row: 4 }],
      problems: [],
    });
  });

  it('finds the columns among numbers and categories with no header', () => {
    const rows = ['1;Fen;Kışın yağar;kar;3', '2;Fen;Gece parlar;yıldız;6', '3;Fen;Yağmurdan önce gelir;bulut;5'];
    expect(words(read(...rows))).toEqual(['kar', 'yıldız', 'bulut']);
    expect(words(read('1;Fethin yılı;1453', '2;Meclisin açıldığı yıl;1920'))).toEqual(['1453', '1920']);
  });

  it('says when other columns could be meant', () => {
    expect(codes(read('kar;snow;Kışın yağar', 'yel;wind;Ağaçları sallar'))).toEqual(['columns-guessed']);
    expect(codes(read('Kelime;İpucu;Kelime;İpucu', 'kar;Kışın yağar;yel;Eser'))).toEqual(['columns-guessed']);
  });
});

describe('problems', () => {
  it('leaves out rows with errors, and keeps those with warnings', () => {
    const result = read(
      'Kelime;İpucu;Etiket',
      'ışık;Karanlığı giderir',
      'IŞIK;KARANLIĞI GİDERİR',
      'deniz;Denizde yüzülür',
      'at;Ateş gibi koşar',
      'boş;',
      ';Kelimesi yok',
      `uzun;${'x'.repeat(1001)}`,
      `${'y'.repeat(201)};Uzun kelime`,
      '#AD?;Bulunma eki',
      '3.Eki;Onda üç',
      'ya?mur;Gökten düşer',
      `kum;Sahilde olur;${'z'.repeat(61)}`,
      'Kelime;İpucu',
      'taş;Serttir;;ağırdır',
    );
    expect(result.items.map(({ row }) => row)).toEqual([2, 3, 4, 5, 10, 11, 12, 13, 15]);
    expect(result.problems.map(({ row, column, severity, code }) => [row, column, severity, code])).toEqual([
      [3, undefined, 'warning', 'repeated-question'],
      [4, 'İpucu', 'warning', 'answer-in-prompt'],
      [6, 'İpucu', 'error', 'missing-prompt'],
      [7, 'Kelime', 'error', 'missing-answer'],
      [8, 'İpucu', 'error', 'prompt-too-long'],
      [9, 'Kelime', 'error', 'answer-too-long'],
      [10, 'Kelime', 'warning', 'error-cell'],
      [11, 'Kelime', 'warning', 'date-cell'],
      [12, 'Kelime', 'warning', 'garbled-text'],
      [13, 'Etiket', 'warning', 'tag-too-long'],
      [14, undefined, 'warning', 'row-skipped'],
      [15, 'D', 'warning', 'extra-cells'],
    ]);
  });

  it('describes a problem in both languages', () => {
    const [problem] = read('Kelime;İpucu', `uzun;${'x'.repeat(1200)}`).problems;
    expect(problem.message).toBe('The question has 1,200 characters, and the limit is 1,000. Shorten it.');
    expect(describeProblem(problem, 'tr')).toBe('Soru 1.200 karakter; en fazla 1.000 olabilir. Lütfen kısaltın.');
  });

  it.each([
    ['no-questions', ['Kelime;İpucu']],
    ['columns-not-found', ['Soru 1: Kışın ne yağar?', 'Cevap: kar', 'Soru 2: Bal yapan böcek', 'Cevap: arı']],
    ['columns-not-found', ['elma', 'armut', 'kiraz']],
    ['columns-not-found', ['elma', 'e-posta', 'kiraz']],
    ['key-not-found', ['Soru;A;B;C', 'Hangisi meyve?;elma;taş;su']],
    ['key-not-found', ['Hangisi meyve?;elma;taş;su', 'Hangisi sıvı?;süt;kum;cam']],
    ['multiple-choice', ['1. Hangisi meyve?', 'A) elma', 'B) taş', 'Cevap: A']],
    ['unsupported-format', ['::S1:: Kaç? {=4 ~5}', '::S2:: Doğru mu? {T}']],
  ])('refuses with %s: %j', (code, lines) => {
    expect(read(...lines)).toMatchObject({ items: [], problems: [{ code, severity: 'error' }] });
  });

  it('doubts a word column that repeats a few values', () => {
    const rows = ['a', 'b', 'c', 'd', 'e', 'f'].map(
      (letter, at) => `Cümle ${letter} böyledir;${at % 2 ? 'Fen' : 'Tarih'}`,
    );
    expect(codes(read(...rows))).toEqual(['few-distinct-answers']);
  });
});

it('takes the first column of a bare vocabulary list for the word', () => {
  expect(words(read('window\tcam', 'kitchen\tmutfak', 'wire\ttel'))).toEqual(['window', 'kitchen', 'wire']);
});

it('guesses the language of a test from its questions', () => {
  const rows = ['Which is the deepest sea?;1', 'What do sheep eat?;2'];
  expect(guessLanguage(read('Question;Answer', ...rows).items)).toBe('en');
});
