import { PNG, summaryOf } from '../../testing/documents';
import { readPastedDocument } from '../read-document';

describe('GIFT', () => {
  const read = (text) => summaryOf(readPastedDocument(`::Ad::${text}`));

  it.each([
    ['Uydumuz? {~Mars =Ay#Aferin ~Güneş}', 'Uydumuz? | Mars | *Ay | Güneş'],
    ['Uydumuz? {~Mars ~=Ay}', 'Uydumuz? | Mars | *Ay'],
    ['\\(x \\neq 1\\)? {T}.', '\\(x \\neq 1\\)? = boolean true'],
    ['Paragraf? {=<p> ~<br> ~<b>kalın</b>}', 'Paragraf? | *<p> | <br> | kalın'],
    ['Asal? {~%50%2 ~%50%3 ~%-100%4}', 'Asal? | *2 | *3 | 4'],
    ['En iyisi? {=Ay ~%50%Kamer ~Mars}', 'En iyisi? | *Ay | Kamer | Mars !partial-credit'],
    ['Biri? {=Ay =Kamer ~Mars}', 'Biri? | *Ay | *Kamer | Mars !any-one-right'],
    ['Hiçbiri? {~a ~b}', 'Hiçbiri? | a | b !no-key'],
    ['Su {~katı =sıvı} bir maddedir.', 'Su _____ bir maddedir. | katı | *sıvı'],
    ['Çözüm? {\n=x = 3\n\n~x = 7\n}', 'Çözüm? | *x = 3 | x = 7'],
    ['Hangisi? {\n~a ~b\n=c\n}', 'Hangisi? | a | b | *c'],
    ['\\{a\\} \\= b\\: \\#1 \\~ \\\\n\\nSon {T}', '{a} = b: #1 ~ \\n\nSon = boolean true'],
    ['Ay yıldızdır.{FALSE#Uydudur.#Evet}', 'Ay yıldızdır. = boolean false'],
    ['Uydumuz? {=Ay =%100%Kamer =%0%*#Olmadı}', 'Uydumuz? = text Ay; Kamer'],
    ['Uydumuz? {Ay}', 'Uydumuz? = text Ay'],
    ['Çarpım? {=2\\*3 =iki*}', 'Çarpım? = text 2*3 !wildcard-answer'],
    ['Kim? {=*Kemal*}', 'Kim? !wildcard-answer'],
    ['Kaç? {#=1923:0 =%50%1923:2 ~#Hayır}', 'Kaç? = number 1923 !partial-credit'],
    ['Kaç? {#=1.5e3 =-2,5 =7:1}', 'Kaç? = number 1500; -2.5 !other-tolerance'],
    ['Kaç? {#yedi}', 'Kaç? = number yedi !answer-not-a-number'],
    ['\\(\\frac{1}{2}\\) kaç? {=\\(\\frac{2}{4}\\) ~2}', '\\(\\frac{1}{2}\\) kaç? | *\\(\\frac{2}{4}\\) | 2'],
    ['Anlatın. {}', 'Anlatın. !unsupported-type'],
    ['Eşleyin. {=a -> 1 =b -> 2}', 'Eşleyin. !unsupported-type'],
    ['Bir {1:SA:=iki}', 'Bir !unsupported-type'],
    ['{=Bir} ve {=iki}', '{=Bir} ve {=iki} !unsupported-type'],
  ])('reads %j', (text, question) => expect(read(text)).toEqual([question]));

  it.each([
    ['[html]<p>H<sub>2</sub>O &amp;\n<b>x</b><sup>-2</sup></p><p>a<br>b</p>', 'H₂O & x⁻²\na\nb'],
    ['[html]<ol type\\="I"><li><p>Kedi</p></li><li>Kuş</li></ol><!-- not --><style>p</style>', 'I. Kedi\nII. Kuş'],
    ['a<b and c>d, 3 < x, List<Item> &lt;i&gt;', 'a<b and c>d, 3 < x, List<Item> <i>'],
    [
      '[markdown]**Kalın**, `<b>*a*`, 2 * 3 * 4, ___ ve $$a_1 *b* c_2$$',
      'Kalın, <b>*a*, 2 * 3 * 4, ___ ve \\(a_1 *b* c_2\\)',
    ],
    ['[plain]<b>&amp;</b>', '<b>&amp;</b>'],
  ])('makes text of %j', (text, prompt) => expect(read(`${text}{T}`)).toEqual([`${prompt} = boolean true`]));

  it('keeps tolerances, feedback, categories and tags', () => {
    const { entries } = readPastedDocument(
      '$CATEGORY: $course$/top/Fen/Isı//Işık\n\n// [id:7] [tag:zor]\nPi? {#3.141..3.142#Doğru! Yaklaşıktır.####Çevre bölü çap.}\n$CATEGORY: $course$/top\nYıl? {#1923:5}',
    );
    expect(entries.map(({ question }) => question)).toEqual([
      {
        type: 'number',
        prompt: 'Pi?',
        answers: ['3.1415'],
        tolerance: '0.0005',
        explanation: 'Yaklaşıktır.\nÇevre bölü çap.',
        tags: ['Isı/Işık', 'zor'],
      },
      { type: 'number', prompt: 'Yıl?', answers: ['1923'], tolerance: '5' },
    ]);
  });

  it.each(['Oku.\nHangisi? {\n=a\n~b\n}', 'Anlatın. {}', '3,5 tam mı?{F}'])('is recognised in %j', (text) => {
    expect(readPastedDocument(text).format).toBe('gift');
  });

  it('names the row of each bad question, and keeps the rest', () => {
    const { entries } = readPastedDocument(
      '// Not\r\nBir {T}\r\nİki {F}\r\n\r\nAçık {=a\r\n\r\nSadece yazı\r\n\r\nBir {T}',
    );
    expect(entries.map(({ row, problems }) => [row, ...problems.map(({ code }) => code)])).toEqual([
      [2],
      [3],
      [5, 'unbalanced-braces'],
      [7, 'unsupported-type'],
      [9, 'repeated-question'],
    ]);
  });
});

describe('Moodle XML', () => {
  const text = (name, content, more = '') => `<${name}><text>${content}</text>${more}</${name}>`;
  const answer = (fraction, content, more = '') =>
    `<answer fraction="${fraction}"><text>${content}</text>${more}</answer>`;
  const question = (type, prompt, ...rest) =>
    `<question type="${type}">${text('questiontext', prompt)}${rest.join('')}</question>`;
  const quiz = (...questions) => `<?xml version="1.0"?>\n<quiz>\n${questions.join('\n')}\n</quiz>`;
  const TRUE = answer(100, 'true') + answer(0, 'false');

  it('reads the four types with their details', () => {
    const { entries } = readPastedDocument(
      quiz(
        `<question type="category">${text('category', '$course$/top/Uzay')}</question>`,
        question(
          'multichoice',
          '<![CDATA[<p>Gezegen?</p>]]>',
          '<single>false</single><shuffleanswers>0</shuffleanswers>',
          answer(60, 'Mars'),
          answer(40, '&lt;i&gt;Venüs&lt;/i&gt;'),
          answer(-100, 'Ay'),
          `<tags>${text('tag', 'kolay')}</tags>`,
        ),
        question(
          'truefalse',
          'Ay <b>yıldızdır</b>.',
          answer(0, 'true'),
          answer(100, 'false'),
          text('generalfeedback', 'Uydudur.'),
        ),
        question('shortanswer', 'Kalın?', answer(100, '&lt;b&gt;')),
        question('numerical', 'Pi?', answer(100, '3.14', '<tolerance>0.01</tolerance>'), answer(0, '*')),
      ),
    );
    expect(entries.map(({ row, problems, question }) => [row, ...problems, question])).toEqual([
      [
        4,
        {
          type: 'choice',
          prompt: 'Gezegen?',
          answers: ['Mars', 'Venüs'],
          choices: ['Mars', 'Venüs', 'Ay'],
          keepOrder: true,
          tags: ['Uzay', 'kolay'],
        },
      ],
      [5, { type: 'boolean', prompt: 'Ay yıldızdır.', answers: ['false'], explanation: 'Uydudur.', tags: ['Uzay'] }],
      [6, { type: 'text', prompt: 'Kalın?', answers: ['<b>'], tags: ['Uzay'] }],
      [7, { type: 'number', prompt: 'Pi?', answers: ['3.14'], tolerance: '0.01', tags: ['Uzay'] }],
    ]);
  });

  it('keeps an embedded picture, and reports one that is linked or is none', () => {
    const pictured = (prompt, source, bytes = '') => {
      const file = `<file name="a b.png" encoding="base64">${Buffer.from(bytes).toString('base64')}</file>`;
      return `<question type="truefalse">${text('questiontext', `<![CDATA[${prompt}<img alt="Ay" src="${source}">]]>`, file)}${TRUE}</question>`;
    };
    const document = readPastedDocument(
      quiz(
        pictured('Bir', '@@PLUGINFILE@@/a%20b.png?time=1', PNG),
        pictured('İki', 'https://example.org/a%20b.png', PNG),
        pictured('Üç', '@@PLUGINFILE@@/a%20b.png', '<svg/>'),
      ),
    );
    expect(summaryOf(document)).toEqual([
      'Bir = boolean true',
      'İki = boolean true !linked-picture',
      'Üç = boolean true !unusable-picture',
    ]);
    const { id, alt } = document.entries[0].question.picture;
    expect([alt, [...document.pictures]]).toEqual(['Ay', [[id, PNG]]]);
  });

  it('expands no entity, and loses only the question that is damaged or of another type', () => {
    const xml = quiz(
      question('truefalse', '&own;', TRUE),
      question('truefalse', '<p>açık', TRUE),
      question('truefalse', '<![CDATA[açık', TRUE),
      `<!-- ${question('truefalse', 'Yorum', TRUE)} -->`,
      ...['essay', 'matching', 'cloze', 'calculated', 'description'].map((type) => question(type, type, TRUE)),
      question('truefalse', 'Sağlam', TRUE),
    ).replace('<quiz>', '<!DOCTYPE quiz [<!ENTITY own "expanded">]><quiz>');
    expect(summaryOf(readPastedDocument(xml))).toEqual([
      ' !xml-entity',
      ' !broken-question',
      ' !broken-question',
      ...['essay', 'matching', 'cloze', 'calculated', 'description'].map((type) => `${type} !unsupported-type`),
      'Sağlam = boolean true',
    ]);
  });

  it('says when the file is cut short or empty', () => {
    const cut = quiz(question('truefalse', 'Bir', TRUE), question('truefalse', 'İki', TRUE)).slice(0, -40);
    expect([cut, quiz()].map((xml) => summaryOf(readPastedDocument(xml)))).toEqual([
      ['Bir = boolean true', '!cut-short'],
      ['!no-entries'],
    ]);
  });
});
