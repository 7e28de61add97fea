import { PNG, summaryOf } from '../../testing/documents';
import { docxOf, paragraph as p, run, table } from '../../testing/word-files';
import { readDocument } from '../read-document';

const read = (blocks, parts) => summaryOf(readDocument(docxOf(blocks.join(''), parts)));
const BOLD = '<w:b/>';
const CHOICES = p('*A) Evet  B) Hayır');

describe('automatic numbering', () => {
  const level = (depth, format, text, more = '') =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${text}"/></w:lvl>`;
  const list = (id, definition, more = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="${definition}"/>${more}</w:num>`;
  const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>';
  const parts = {
    'numbering.xml': `<w:numbering>
      <w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)', '<w:pStyle w:val="Sik"/>')}</w:abstractNum>
      <w:abstractNum w:abstractNumId="1">${level(0, 'upperLetter', '%1)')}</w:abstractNum>
      <w:abstractNum w:abstractNumId="2">${level(0, 'upperRoman', '%1.')}</w:abstractNum>
      ${list(1, 0)}${list(2, 1)}${list(3, 1, restart)}${list(4, 2)}</w:numbering>`,
    'styles.xml': `<w:styles>
      <w:style w:styleId="Soru"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
      <w:style w:styleId="Sik"><w:basedOn w:val="Soru"/></w:style></w:styles>`,
  };
  const item =
    (id, depth = 0) =>
    (text) =>
      p(text, `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr>`);
  const styled = (style) => (text) => p(text, `<w:pStyle w:val="${style}"/>`);

  it.each([
    ['levels of one list', item(1), item(1, 1), item(1, 1)],
    ['lists that restart', item(1), item(2), item(3)],
    ['styles', styled('Soru'), styled('Sik'), styled('Sik')],
  ])('is counted from %s', (_, question, first, second) => {
    const body = [
      question('Uydumuz?'),
      ...['Ay', 'Mars'].map(first),
      question('Hangisi kuştur?'),
      ...['Kedi', 'Serçe'].map(item(4)),
    ];
    expect(read([...body, ...['I', 'II'].map(second), p('Cevaplar: 1-A 2-B')], parts)).toEqual([
      'Uydumuz? | *Ay | Mars',
      'Hangisi kuştur?\nI. Kedi\nII. Serçe | I | *II',
    ]);
  });

  it('passes over what was deleted, moved or hidden', () => {
    const deleted = p(
      '<w:del><w:r><w:delText>Venüs</w:delText></w:r></w:del>',
      '<w:numPr><w:numId w:val="2"/></w:numPr><w:rPr><w:del/></w:rPr>',
    );
    const prompt = `<w:moveFrom>${run('Eski ')}</w:moveFrom><w:ins>${run('Uydumuz?')}</w:ins>${run(' gizli', '<w:vanish/>')}`;
    expect(read([item(1)(prompt), deleted, item(2)('Ay'), item(2)('Mars'), p('Cevap: A')], parts)).toEqual([
      'Uydumuz? | *Ay | Mars',
    ]);
  });
});

describe('a key by emphasis', () => {
  const question = (...runs) => [p(run('1. Uydumuz?', BOLD)), p(runs.join('<w:r><w:tab/></w:r>'))];

  it.each([
    BOLD,
    '<w:u w:val="single"/>',
    '<w:highlight w:val="yellow"/>',
    '<w:color w:val="FF0000"/>',
    '<w:shd w:fill="92D050"/>',
    '<w:rStyle w:val="Strong"/>',
  ])('is the one choice with %s, though every letter is bold', (look) => {
    const usual = '<w:b w:val="0"/><w:color w:val="222222"/>';
    const body = question(
      run('A) ', BOLD) + run('Mars', usual),
      run('B) ', BOLD) + run('A', look) + run('y', look),
      run('C) ', BOLD) + run('Güneş'),
    );
    const styles = `<w:styles><w:style w:styleId="Strong"><w:rPr>${BOLD}</w:rPr></w:style></w:styles>`;
    expect(read(body, { 'styles.xml': styles })).toEqual(['Uydumuz? | Mars | *Ay | Güneş']);
  });

  it.each([
    [[run('A) Mars'), run('B)', BOLD) + run(' Ay')], 'Mars | *Ay'],
    [[run('A) Mars', BOLD), run('B) Ay', BOLD)], 'Mars | Ay !no-key'],
    [[run('A) Kızıl ') + run('Mars', BOLD), run('B) Ay')], 'Kızıl Mars | Ay !no-key'],
    [[run('A) Mars', '<w:u/>'), run('B) Ay', BOLD)], 'Mars | Ay !keys-disagree'],
    [[run('A) Ay', BOLD), run('B) Kamer', BOLD), run('C) Mars')], '*Ay | *Kamer | Mars !several-bold'],
  ])('is taken only when it is plain (%#)', (runs, choices) =>
    expect(read(question(...runs))).toEqual([`Uydumuz? | ${choices}`]),
  );

  it('leaves the underlining to a question that asks about it', () => {
    const body = [
      p('1. Altı çizili sözcüklerden hangisi sıfattır?'),
      p(run('A) ') + run('Mavi', '<w:u/>') + run(' ev')),
      p(run('B) Ev ') + run('yok', '<w:u/>')),
      p('Cevap: A'),
    ];
    expect(read(body)[0]).toContain('| *\\(\\underline{\\text{Mavi}}\\) ev | Ev \\(\\underline{\\text{yok}}\\)');
  });
});

it('reads columns, choices and the key from tables, and names each question’s paragraph', () => {
  const cells = (...texts) => texts.map((text) => p(text));
  const left = p('1. Uydumuz?') + table(cells('A) Ay', 'C) Güneş'), cells('B) Mars', 'D) Venüs'));
  const right = p(`${run('2. Yıldızımız?')}<w:r><w:br/><w:t>a) Ay</w:t><w:br/><w:t>b) Güneş</w:t></w:r>`) + p('');
  const document = readDocument(
    docxOf(p('Uzay Testi') + table([left, right]) + table(cells('Soru', '1', '2'), cells('Cevap', 'A', 'B'))),
  );
  expect(summaryOf(document)).toEqual(['Uydumuz? | *Ay | Mars | Güneş | Venüs', 'Yıldızımız? | Ay | *Güneş']);
  expect([document.format, document.facts.title, document.entries.map(({ row }) => row)]).toEqual([
    'docx',
    'Uzay Testi',
    [2, 7],
  ]);
});

it('keeps powers, symbols and equations', () => {
  const raised = (text, position = 'superscript') => run(text, `<w:vertAlign w:val="${position}"/>`);
  const m = (name, ...content) => `<m:${name}>${content.join('')}</m:${name}>`;
  const t = (text) => m('r', m('t', text));
  const equation = m(
    'oMath',
    m('f', m('num', t('1,5')), m('den', m('rad', m('deg'), m('e', t('x'))))),
    t('+'),
    m('sSup', m('e', m('d', m('e', t('a-b')))), m('sup', t('2'))),
  );
  const prompt =
    run('1. 2') +
    raised('3') +
    '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>' +
    run('2') +
    raised('x') +
    run(', H') +
    raised('2', 'subscript') +
    run('O, ');
  expect(read([p(prompt + equation), CHOICES])).toEqual([
    '2³×2\\({}^{x}\\), H₂O, \\(\\frac{1{,}5}{\\sqrt{x}}+{\\left(a-b\\right)}^{2}\\) | *Evet | Hayır',
  ]);
});

describe('pictures', () => {
  const picture = (id) =>
    `<w:r><w:drawing><wp:inline><wp:docPr descr="Bir üçgen"/><a:blip r:embed="${id}"/></wp:inline></w:drawing></w:r>`;
  const parts = {
    '_rels/document.xml.rels': `<Relationships><Relationship Id="png" Target="media/1.png"/><Relationship Id="emf" Target="media/2.png"/>
      <Relationship Id="far" Target="https://example.org/a.png" TargetMode="External"/></Relationships>`,
    'media/1.png': PNG,
    'media/2.png': 'a drawing under a picture’s name',
  };

  it('are kept once with their alt text, inside a question or above one that speaks of them', () => {
    const body = [
      p('1. Üçgen mi?'),
      p(picture('png')),
      CHOICES,
      p(picture('png')),
      p('2. Yukarıdaki şekil kare mi?'),
      CHOICES,
    ];
    const { entries, pictures, problems } = readDocument(docxOf(body.join(''), parts));
    const [[id, bytes], ...others] = pictures;
    expect([bytes, others, problems]).toEqual([PNG, [], []]);
    expect(entries.map(({ question }) => question.picture)).toEqual(Array(2).fill({ id, alt: 'Bir üçgen' }));
  });

  it('are reported when they cannot be used', () => {
    const body = [p(run('1. Bir?') + picture('emf')), CHOICES, p(run('2. İki?') + picture('far')), CHOICES];
    expect(read([...body, p('3. Üç?'), p(run('*A)') + picture('png')), p(run('B)') + picture('png'))], parts)).toEqual([
      'Bir? | *Evet | Hayır !unusable-picture',
      'İki? | *Evet | Hayır !linked-picture',
      'Üç? | * | * !picture-choices',
    ]);
  });
});

it('reads a text box once', () => {
  const box = `<w:txbxContent>${p('Kutudaki cümle.')}</w:txbxContent>`;
  const both = `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
  expect(read([p(run('1. Doğru mu?') + both), CHOICES])).toEqual(['Doğru mu?\nKutudaki cümle. | *Evet | Hayır']);
});

it.each([
  ['no-test-found', docxOf(p('Sevgili veliler'))],
  ['damaged-document', docxOf(p('1. Soru') + CHOICES).subarray(0, 100)],
  ['damaged-document', docxOf('', { 'document.xml': '<!DOCTYPE d [<!ENTITY x "y">]><w:document>&x;</w:document>' })],
])('refuses a document with %s', (code, bytes) => expect(summaryOf(readDocument(bytes))).toEqual([`!${code}`]));
