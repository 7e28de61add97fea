// Every pupil here is made up.
import fc from 'fast-check';
import { openDraft } from '../preview/open-draft';
import { describeProblem } from '../problems/problem';
import { label, xlsOf } from '../testing/old-workbooks';
import { rowsXml, xlsxOf } from '../testing/workbooks';
import { encodeUtf8 } from '../text/encoding';
import { checkRoster, className, rosterTemplate, type RosterItem } from '.';

const IDENTITY = '12345678950';

const outline = (items: RosterItem[]) => items.map((item) => Object.values(item).join('|'));
const check = (...lines: string[]) => checkRoster(encodeUtf8(lines.join('\n')));
const pupilsIn = (...lines: string[]) => outline(check(...lines).items);
const faultsIn = (...lines: string[]) =>
  check(...lines).problems.map(({ row, severity, code }) => `${row ?? 0} ${severity} ${code}`);

const block = (title: string, ...pupils: string[][]) => [
  [`T.C.\nÖRNEK VALİLİĞİ\n100. Yıl Okulu Müdürlüğü\n${title} Sınıf Listesi`],
  ['Sınıf Öğretmeni:', '', 'ÖĞRETMEN ADI', '', 'Sınıf Başkanı:'],
  ['S.No', 'Öğrenci No', 'Adı', '', 'Soyadı', 'Cinsiyeti', 'Pansiyon Durum'],
  ...pupils.map(([number = '', first = '', last = ''], at) => [
    String(at + 1),
    number,
    first,
    '',
    last,
    'Kız',
    'Yatılı',
  ]),
  ['Kız Öğrenci Sayısı :', '2', 'Erkek Öğrenci Sayısı :', '', '0'],
  ['16.11.2026', '10:15', '', '', '1'],
  ['OOG01001R020'],
];
const E_OKUL = [
  ...block('AL - 10. Sınıf / I Şubesi (ALANI YOK)', ['112', 'ECE NAZ', 'ÇİÇEK'], ['007', 'SU', 'AK']),
  ...block('AL - 10. Sınıf / İ Şubesi (ALANI YOK)', ['78', 'İPEK', 'ÖZ']),
];
const tableOf = (rows: string[][]) =>
  `<table>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</table>`;
const FILES = {
  xls: xlsOf([{ records: E_OKUL.flatMap((cells, row) => cells.map((cell, column) => label(row, column, cell))) }]),
  xlsx: xlsxOf([{ xml: rowsXml(E_OKUL) }]),
  html: encodeUtf8(tableOf(E_OKUL)),
  csv: encodeUtf8(E_OKUL.map((cells) => cells.map((cell) => `"${cell}"`).join(';')).join('\n')),
};

describe("e-Okul's class list", () => {
  it.each(Object.entries(FILES))('is read as %s', (_, bytes) => {
    const { items, problems } = checkRoster(bytes);
    expect(outline(items)).toEqual(['10/I|112|ECE NAZ|ÇİÇEK', '10/I|007|SU|AK', '10/İ|78|İPEK|ÖZ']);
    expect(problems).toEqual([]);
  });

  it('keeps apart classes that share a grade and a letter, and one whose title cannot be read', () => {
    const titles = [
      ...['AMP - 10. Sınıf / A Şubesi (BİLİŞİM)', 'ATP - 10. Sınıf / A Şubesi', '6. Sınıf-Hafif Zihinsel / A Şubesi'],
      ...['Ana Sınıfı / B Şubesi', 'AL - Hazırlık Sınıfı / C Şubesi', '9. Sınıf / (ALANI YOK) Şubesi'],
    ];
    const rows = titles.flatMap((title, at) => block(title, [`1${at}`, 'SU', 'AK']));
    const { items } = checkRoster(xlsxOf([{ xml: rowsXml(rows) }]));
    expect(items.map((item) => item.class)).toEqual([
      '10/A AMP',
      '10/A ATP',
      '6/A ÖE',
      'Ana Sınıfı/B',
      'Hazırlık/C',
      '',
    ]);
  });

  it('is read from a web page with its titles between the tables', () => {
    const list = (number: string) =>
      tableOf([
        ['Okul No', 'Adı Soyadı'],
        [number, 'Su Ak'],
      ]);
    const page = `<html><h2>5/A Sınıfı</h2>${list('7')}${tableOf([['5. Sınıf / B Şubesi']])}${list('8')}${list('9')}`;
    expect(pupilsIn(page)).toEqual(['5/A|7|Su|Ak', '5/B|8|Su|Ak', '5/B|9|Su|Ak']);
  });

  it('is read as text copied from its PDF', () => {
    const lines = ['5. Sınıf / A Şubesi Sınıf Listesi', 'S.No Öğrenci No Adı Soyadı Cinsiyeti'];
    const pupils = ['1 297 ALİ EFE AK Erkek', '2 309 SU ERKEK Kız Yatılı', 'Kız Öğrenci Sayısı : 1 Toplam : 2'];
    expect(pupilsIn(...lines, ...pupils)).toEqual(['5/A|297|ALİ EFE|AK', '5/A|309|SU|ERKEK']);
  });

  it('never throws, and keeps no other column, when it is cut or altered', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
    const damaged = fc.tuple(fc.constantFrom(...Object.values(FILES)), fc.option(fc.nat()), edits);
    fc.assert(
      fc.property(damaged, ([whole, cut, changes]) => {
        const bytes = whole.slice(0, cut === null ? undefined : cut % whole.length);
        for (const [at, value] of changes) bytes[at % (bytes.length || 1)] = value;
        const { items, problems } = checkRoster(bytes);
        expect(items.length + problems.length).toBeGreaterThan(0);
        for (const problem of problems) expect(describeProblem(problem, 'tr')).not.toBe('');
        for (const item of items) expect(Object.keys(item)).toEqual(['class', 'number', 'firstName', 'lastName']);
        expect(items.filter(({ firstName }) => firstName === '' || firstName === 'Yatılı')).toEqual([]);
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});

describe('a class name', () => {
  it.each(['5-A', '5 a', '5A', '5/a', '05 - A', '5.A', '5. Sınıf / A Şubesi', '5-A SINIFI', 'Year 5A'])(
    '%s is 5/A',
    (text) => {
      expect(className(text)).toBe('5/A');
    },
  );

  it('keeps Turkish letters apart, and another name as it is', () => {
    expect(['10/ı', '10/i', '5ç', 'Papatyalar', '5 Yaş'].map(className)).toEqual([
      '10/I',
      '10/İ',
      '5/Ç',
      'Papatyalar',
      '5 Yaş',
    ]);
  });
});

describe('a table', () => {
  const BOTH = ['5/A|017|Ayşe Nur|Şahin', '5/B|23|Efe|Doğan'];

  it.each([
    ['whole names', 'Sınıfı;Okul No;Adı Soyadı', '5-A;017;Ayşe Nur Şahin', '5b;23;Efe Doğan'],
    ['English headers', 'Last name,First name,Student ID,Class', 'Şahin,Ayşe Nur,017,5A', 'Doğan,Efe,23,5B'],
    ['a grade and a section', 'Sınıf Düzeyi;Şube;Numara;Ad;Soyad', '5. Sınıf;A;017;Ayşe Nur;Şahin', '5;b;23;Efe;Doğan'],
    ['the surname first', 'Sınıf\tNo\tSoyadı Adı', '5A\t017\tŞahin Ayşe Nur', '5B\t23\tDoğan, Efe'],
    ['two kinds of number', 'No;Sınıf;Numara;Öğrenci', '1;5A;017;Ayşe Nur Şahin', '2;5B;23;Efe Doğan'],
    ['no header', `1;${IDENTITY};5A;017;Ayşe Nur;Şahin;Kız;Gül`, `2;${IDENTITY};5B;23;Efe;Doğan;Erkek;Nur`],
    ['no header and a parent', '5;A;017;Ayşe Nur Şahin;Gül', '5;B;23;Efe Doğan;Nur'],
    [
      'an unknown word for the names',
      'Sınıf;Okul No;Veli;Çocuk',
      '5A;017;Gül Ak;Ayşe Nur Şahin',
      '5B;23;Nur Ak;Efe Doğan',
    ],
    ['a column of roles', 'Sınıf;No;Ad Soyad;Rol', '5A;017;Ayşe Nur Şahin;x', '5B;23;Efe Doğan;Öğrenci'],
    ['a signature', 'Sınıf;No;Ad Soyad', '5A;017;Ayşe Nur Şahin', '5B;23;Efe Doğan', ';;Gül Ak', ';;Sınıf Öğretmeni'],
    ['an unknown header', 'Klasse;Nummer;Vorname;Nachname', '5a;017;Ayşe Nur;Şahin', '5b;23;Efe;Doğan'],
    ['lists side by side', '5/A;;5/B', 'No;Adı Soyadı;No;Adı Soyadı', '017;Ayşe Nur Şahin;23;Efe Doğan'],
    [
      'a header of two rows',
      'Sınıf;Okul No;Veli;;Öğrenci',
      ';;Adı;Soyadı;Adı;Soyadı',
      '5A;017;Gül;Ak;Ayşe Nur;Şahin',
      '5B;23;Nur;Ak;Efe;Doğan',
    ],
  ])('is read with %s', (_, ...lines) => {
    expect(pupilsIn(...lines)).toEqual(BOTH);
    expect(faultsIn(...lines)).toEqual([]);
  });

  it('lets no other column into an item or a message', () => {
    const report = check(
      'Okulu;Sıra No;T.C. Kimlik No;Veli Adı Soyadı;Baba Adı;Öğrencinin Adı;Soyadı;Cinsiyeti;Veli Tel No',
      `Örnek İlkokulu;1;${IDENTITY};Gizli Veli;Gizli;Su;Ak;Kız;05550000000`,
      `Örnek İlkokulu;2;${IDENTITY};Gizli Veli;Gizli;;;Kız;05550000000`,
      `Örnek İlkokulu;3;${IDENTITY};Gizli Veli;Gizli;Ece ${IDENTITY};Ak;Kız;05550000000`,
    );
    expect(outline(report.items)).toEqual(['||Su|Ak']);
    expect(report.problems).toMatchObject([
      { row: 3, code: 'missing-name' },
      { row: 4, code: 'not-a-name' },
    ]);
    expect(JSON.stringify(report)).not.toMatch(/Gizli|Kız|Örnek|\d{5}/);
  });

  it.each([IDENTITY, '123 456 789 50', '1,23457E+10', '123******50'])('never takes %s for a school number', (text) => {
    const lines = ['Öğrenci No;Adı Soyadı', `${text};Su Ak`, '8;Efe Ak', '9;Ece Ak'];
    expect(pupilsIn(...lines)[0]).toBe('||Su|Ak');
    expect(faultsIn(...lines)).toEqual(['2 warning identity-number']);
  });

  it('reports a repeated number and a missing name by row, and passes over spare lines', () => {
    const lines = [
      'Sıra;Sınıf;Okul No;Adı;Soyadı',
      '1;5A;017;Su;Ak',
      '2;5B;17;Efe;Ak',
      '3;5B;18;;Ak',
      '4;5B;x;Ece;Ak',
      '5;;;;',
    ];
    expect(pupilsIn(...lines)).toEqual(['5/A|017|Su|Ak']);
    expect(faultsIn(...lines)).toEqual([
      '3 error repeated-number',
      '4 error missing-name',
      '5 error not-a-school-number',
    ]);
  });

  it('gives a merged class cell to the rows under it, and drops a "No" that only counts', () => {
    const lines = ['Sınıf;No;Ad Soyad', '5A;1;Su Ak', ';2;Efe Ak', '5B;1;Ece Ak', ';2;Can Ak'];
    expect(pupilsIn(...lines)).toEqual(['5/A||Su|Ak', '5/A||Efe|Ak', '5/B||Ece|Ak', '5/B||Can|Ak']);
  });

  it('takes a class from each sheet, and names the sheet of a problem', () => {
    const { items, problems } = checkRoster(
      xlsxOf([
        { name: 'Notlar', xml: rowsXml([['Gezi parası toplanacak']]) },
        {
          name: '5-A',
          xml: rowsXml([
            ['Okul No', 'Adı Soyadı'],
            ['7', 'Su Ak'],
          ]),
        },
        {
          name: '5B',
          xml: rowsXml([
            ['Ad', 'Soyad', 'Okul No'],
            ['Efe', 'Ak', '8'],
            ['Ece', 'Ak', '7'],
          ]),
        },
        { name: '4A', state: 'hidden', xml: rowsXml([['Ad'], ['Can']]) },
      ]),
    );
    expect(outline(items)).toEqual(['5/A|7|Su|Ak', '5/B|8|Efe|Ak']);
    expect(problems).toMatchObject([
      { code: 'sheets-without-pupils', params: { text: 'Notlar' } },
      { code: 'repeated-number', sheet: '5B', row: 3, params: { firstRow: 2, text: '5-A' } },
    ]);
  });

  it.each(['tr', 'en'] as const)('reads its own template in %s', (language) => {
    expect(checkRoster(rosterTemplate(language))).toMatchObject({
      items: [{ class: '5/A', number: '017' }],
      problems: [],
    });
  });
});

describe('pasted names', () => {
  it.each([
    ['Ali Işık', 'Ayşe-Nur Şahin'],
    ['1. Ali Işık', '2. Ayşe-Nur Şahin'],
    ['11. Ali Işık', '13. Ayşe-Nur Şahin'],
    ['1)Ali Işık', '2)Ayşe-Nur Şahin'],
    ['1 - Ali Işık', '2 - Ayşe-Nur Şahin'],
    ['1.\tAli Işık', '2.\tAyşe-Nur Şahin'],
    ['• Ali Işık (sınıf başkanı)', '• Ayşe-Nur Şahin'],
    ['Adı Soyadı', 'Ali Işık', 'Ayşe-Nur Şahin'],
    ['Ali Işık, Ayşe-Nur Şahin'],
    [`${IDENTITY} Ali Işık`, `Ayşe-Nur Şahin ${IDENTITY}`],
  ])('have no school number in %j', (...lines) => {
    expect(pupilsIn(...lines)).toEqual(['||Ali|Işık', '||Ayşe-Nur|Şahin']);
  });

  it.each([
    ['017 Ali Işık', '23 Su Ak'],
    ['017. Ali Işık', '23. Su Ak'],
    ['017 - Ali Işık', '23 - Su Ak'],
    ['1. 017 Ali Işık', '2. 23 Su Ak'],
    ['Ali Işık (017)', 'Su Ak 23'],
    ['017\tAli Işık', '23\tSu Ak'],
  ])('have one in %j', (...lines) => {
    expect(pupilsIn(...lines)).toEqual(['|017|Ali|Işık', '|23|Su|Ak']);
  });

  it('take their class from a line above them, from their own line or from their column', () => {
    const both = ['5/A||Ali|Işık', '5/B||Su|Ak'];
    expect(pupilsIn('5-A', '1. Ali Işık', '', '5/B sınıfı:', '1. Su Ak')).toEqual(both);
    expect(pupilsIn('5-A Ali Işık', '5-B Su Ak')).toEqual(both);
    expect(pupilsIn('5A\t5B', 'Ali Işık\tSu Ak')).toEqual(both);
  });

  it('are parted where capitals mark the surname', () => {
    expect(pupilsIn('Ece KAYA DEMİR', 'IŞIK Ali Can', 'Su')).toEqual(['||Ece|KAYA DEMİR', '||Ali Can|IŞIK', '||Su|']);
  });
});

describe('the preview of a roster', () => {
  it('keeps her corrections when she chooses another column', () => {
    const content = 'Kod;Adı Soyadı\n7;Su Ak\n7;Efe Ak\n9;Ece Ak';
    const opened = openDraft({ kind: 'roster', target: {}, content, language: 'tr' });
    if ('refusal' in opened) throw new Error(opened.refusal.message);
    const { draft } = opened;
    draft.apply({ type: 'cell', row: 0, column: 2, text: 'Sude' });
    draft.apply({ type: 'row', row: 2, removed: true });
    draft.apply({ type: 'column', field: 'number', column: 0 });
    expect(draft.preview().rows.map(({ number, state }) => [number, state])).toEqual([
      [2, 'imported'],
      [3, 'left-out'],
      [4, 'removed'],
    ]);

    draft.apply({ type: 'cell', row: 1, column: 1, text: '8' });
    expect(outline(draft.items() as RosterItem[])).toEqual(['|7|Sude|Ak', '|8|Efe|Ak']);
  });
});
