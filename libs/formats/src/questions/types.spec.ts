import { readWorkbook } from '..';
import { extractFrom, faults, outline, readLines } from '../testing/tables';
import { rowsXml, xlsxOf } from '../testing/workbooks';

const typesOf = ({ items }) => items.map(({ type }) => type);

describe('numbers', () => {
  const answering = (answer) => readLines('Soru;Cevap', `Kaç?;${answer}`).items[0];

  it.each(['56', '-4', '0', '3,14', '0.125', '%25', '25%', '3/4'])('takes %s for one, as written', (answer) =>
    expect(answering(answer)).toMatchObject({ type: 'number', answers: [answer] }),
  );

  it.each(['1.000', '12,500', '007', '5 kg', '1939-1945'])('leaves %s as text', (answer) =>
    expect(answering(answer)).toMatchObject({ type: 'text', answers: [answer] }),
  );

  it('leaves the words of a word list alone', () => {
    expect(typesOf(readLines('Kelime;İpucu', '1923;Cumhuriyetin yılı', 'doğru;Yanlış olmayan şey.'))).toEqual([
      'text',
      'text',
    ]);
  });

  it('asks the sum, however short', () => {
    expect(outline(readLines('7x8,56', '9+6,15'))).toEqual(['7x8 → number 56', '9+6 → number 15']);
  });

  it('knows from a workbook what 3.142 and 1,250 are, and doubts a date beside fractions', () => {
    const row = (prompt, style, value) =>
      `<row><c t="str"><v>${prompt}</v></c><c s="${style}"><v>${value}</v></c></row>`;
    const rows = [
      row('Pi?', 0, 3.142),
      row('Metre?', 1, 1250),
      row('1/5 + 1/5?', 2, 46144),
      row('Hangi gün?', 2, 46135),
    ];
    const file = xlsxOf([{ xml: rowsXml([['Soru', 'Cevap']]) + rows.join('') }], { formats: [0, 3, 14] });
    const result = extractFrom(readWorkbook(file));
    expect(outline(result)).toEqual(['Pi? → number 3.142', 'Metre? → 1,250', 'Hangi gün? → 23/04/2026']);
    expect(faults(result)).toEqual(['4 warning date-cell', '4 error became-date', '5 warning date-cell']);
  });
});

describe('true or false', () => {
  it.each([
    ['Soru;Cevap', 'Doğru', 'YANLIŞ'],
    ['İfade;D/Y', 'D', 'Y'],
    ['Statement;True or false', '1', '0'],
    ['Question;Answer', 'Y', 'N'],
    ['', 'TRUE', 'false'],
  ])('reads a column of them under “%s”', (header, yes, no) => {
    const result = readLines(header, `Su ıslaktır;${yes}`, `Ay bir yıldızdır;${no}`);
    expect([outline(result), faults(result)]).toEqual([
      ['Su ıslaktır → boolean true', 'Ay bir yıldızdır → boolean false'],
      [],
    ]);
  });

  it('reads a tick under either', () => {
    const result = readLines('İfade;Doğru;Yanlış', 'Su ıslaktır;X;', 'Ay bir yıldızdır;;x');
    expect(outline(result)).toEqual(['Su ıslaktır → boolean true', 'Ay bir yıldızdır → boolean false']);
  });

  it('tells a verdict from a word among other answers', () => {
    const rows = ['Su ıslaktır.;Doğru', 'Eğrinin zıttı nedir?;doğru', 'Başkent?;Ankara', '2+2?;4'];
    expect(typesOf(readLines('Soru;Cevap', ...rows))).toEqual(['boolean', 'text', 'text', 'number']);
    expect(typesOf(readLines('true\tdoğru', 'false\tyanlış', 'apple\telma'))).toEqual(['text', 'text', 'text']);
  });
});

describe('further columns', () => {
  it('reads the type, tolerance, explanation, tags and time, and reports a picture', () => {
    const { items, problems } = readLines(
      'Soru Türü;Soru;Cevap;Tolerans;Açıklama;Etiketler;Süre;Resim',
      'Sayısal;Pi?;3,142;±0,01;<b>Yaklaşık</b>;daire, 7. sınıf;1 dk;http://example.org/pi.png',
      'Kısa cevap;Yıl?;1923;;;;0:45',
    );
    expect(items).toEqual([
      {
        row: 2,
        type: 'number',
        prompt: 'Pi?',
        answers: ['3,142'],
        tolerance: '0,01',
        explanation: '<b>Yaklaşık</b>',
        tags: ['daire', '7. sınıf'],
        seconds: 60,
      },
      { row: 3, type: 'text', prompt: 'Yıl?', answers: ['1923'], seconds: 45 },
    ]);
    expect(problems).toMatchObject([{ row: 2, column: 'Resim', severity: 'warning', code: 'linked-picture' }]);
  });

  it('names each row that is not what its type says', () => {
    const result = readLines(
      'Tür;Soru;Cevap;Süre',
      'Eşleştirme;Eşle;a-1',
      'Sayı;Kaç?;çok',
      'Sayı;Kaç?;1.000',
      'Doğru/Yanlış;Su ıslaktır;belki',
      'Çoktan seçmeli;Hangisi?;A',
      'Sayı;Kaç?;5;2',
      'Sayı;Ne kadar?;6;az',
    );
    expect(result.items.map(({ seconds }) => seconds)).toEqual([5, undefined]);
    expect(faults(result)).toEqual([
      '2 error unsupported-type',
      '3 error answer-not-a-number',
      '4 error number-ambiguous',
      '5 error not-true-or-false',
      '6 error too-few-choices',
      '7 warning time-limit-changed',
      '8 warning time-unreadable',
    ]);
  });

  it("passes over a word list's parts of speech", () => {
    expect(outline(readLines('Kelime;Tür;Anlamı', 'kar;isim;Kışın yağar'))).toEqual(['Kışın yağar → kar']);
  });
});
