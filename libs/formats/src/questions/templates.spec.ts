import { faults, outline, readLines } from '../testing/tables';

it.each([
  [120, 75, ' – 5, 10, 20, 30, 60, 90, 120, or 240 secs'],
  [95, 60, ' - 5,10,20,30,60,90 or 120 secs'],
])("reads Kahoot's template of %i characters", (prompt, answer, times) => {
  const answers = [1, 2, 3, 4].map((at) => `Answer ${at} - max ${answer} characters`).join(';');
  const result = readLines(
    ';Quiz template',
    ';Add questions, at least two answer alternatives and a time limit.',
    `;Question - max ${prompt} characters;${answers};Time limit (sec)${times};Correct answer(s) - choose at least one`,
    '1;1 + 1?;2;1;4;3;20;1',
    '2;Even?;2;3;4;;240;1,3',
    '3;Ice floats.;True;False;;;5;1',
    '4;No choices;;;;;20;56',
    '5;;;;;;;',
  );
  expect(result.format).toBe('kahoot');
  expect(outline(result)).toEqual(['1 + 1? [2|1|4|3] → 2', 'Even? [2|3|4] → 2 & 4', 'Ice floats. → boolean true']);
  expect(result.items.map(({ seconds }) => seconds)).toEqual([20, 240, 5]);
  expect(faults(result)).toEqual(['7 error too-few-choices']);
});

it("reads Blooket's template", () => {
  const result = readLines(
    '"Blooket\nImport Template",,,,,,,,,',
    'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)",,',
    '1,Metals?,tin,fig,iron,,20,"1,3",,',
    '2,Fruit?,tin,fig,,,20,0,,',
    '3,,,,,,20,,,',
  );
  expect([result.format, outline(result)]).toEqual(['blooket', ['Metals? [tin|fig|iron] → tin & iron']]);
  expect(faults(result)).toEqual(['9 error key-not-a-choice']);
});

it("reads both of Gimkit's templates", () => {
  const choices = readLines(
    'Gimkit Spreadsheet Import Template,,,,',
    'Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)',
    '1 + 1?,2,1,3,',
    'Ice sinks.,False,True,,',
    'A vowel?,A,B,,C',
  );
  expect(outline(choices)).toEqual(['1 + 1? [2|1|3] → 2', 'Ice sinks. → boolean false', 'A vowel? [A|B|C] → A']);
  const typed = readLines('Gimkit Spreadsheet Import Template 2,', 'Question,Correct Answer', 'Frozen water?,ice');
  expect(outline(typed)).toEqual(['Frozen water? → ice']);
  expect([choices, typed].map((result) => [result.format, faults(result)])).toEqual(Array(2).fill(['gimkit', []]));
});

it("reads Quizizz's template, and names the types that no game asks", () => {
  const result = readLines(
    'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation',
    '"Text of the question\n\n(required)",Question Type,Text for option 1,Text for option 2,,The correct option choice,,,',
    'Fruit?,,tin,fig,,2,30,https://example.org/fig.png,It has seeds.',
    'Metals?,Checkbox,tin,fig,iron,"1,3",45,,',
    'Frozen water?,Fill-in-the-Blank,ice,snow,,,60,,',
    'Your favourite?,Poll,tin,fig,,,20,,',
    'Why?,Open-Ended,,,,,180,,',
    'A cat,Draw,,,,,20,,',
    ',Multiple Choice,,,,,30,,',
  );
  expect(result.format).toBe('quizizz');
  expect(outline(result)).toEqual([
    'Fruit? [tin|fig] → fig',
    'Metals? [tin|fig|iron] → tin & iron',
    'Frozen water? → ice & snow',
  ]);
  expect(result.items[0]).toMatchObject({ explanation: 'It has seeds.', seconds: 30 });
  expect(faults(result)).toEqual([
    '5 warning linked-picture',
    ...[8, 9, 10].map((row) => `${row} error unsupported-type`),
  ]);
});

describe('Quizlet', () => {
  const CARDS = [
    ['hive', 'where bees live, and make honey.'],
    ['a well-known star', 'the bright one (by day)'],
    ['compass', 'its needle points north/south'],
    ['wire', 'a thin thread of metal'],
  ];
  const EXPECTED = CARDS.map(([term, definition]) => `${definition} → ${term}`);
  const INNER = ['\t', ',', ' - ', '@@', '---', '/////', ' => ', '~', '::', '<sep>'];
  const OUTER = ['\n', '\r\n', ';', '\n\n', '###', ' || ', '\n====\n'];

  it.each(INNER.flatMap((inner) => OUTER.map((outer) => [inner, outer])))(
    'reads %j in cards and %j between',
    (inner, outer) => {
      const text = CARDS.map((card) => card.join(inner)).join(outer);
      for (const result of [readLines(text), readLines(text + outer)]) {
        expect([outline(result), faults(result)]).toEqual([EXPECTED, []]);
      }
    },
  );

  it('keeps the lines and the semicolons of a definition', () => {
    expect(outline(readLines('hive\tbees live in it\nand make honey\n\nwire\tthin metal'))[0]).toBe(
      'bees live in it\nand make honey → hive',
    );
    const result = readLines('flee\tto run; to escape;wire\tthin metal;hive\thome of bees;');
    expect([result.format, outline(result)[0]]).toEqual(['quizlet', 'to run; to escape → flee']);
  });
});

describe('Anki', () => {
  it('follows the header, turns HTML into text, and reports media', () => {
    const result = readLines(
      '#separator:tab',
      '#html:true',
      '#guid column:1',
      '#notetype column:2',
      '#deck column:3',
      '#tags column:6',
      '#tags:fen',
      '#a1\tBasic\tFen\t<b>H<sub>2</sub>O</b>&nbsp;is<br>what?\twater[sound:water.mp3]\tmadde su',
      '# a comment',
      'a2\tBasic\tFen\t"Who is ""it""? <img src=""bee.jpg"">"\tbee\t',
      'a3\tBasic\tFen\t"<img src=""ant.jpg"">"\tant\t',
      'a4\tCloze\tFen\t{{c1::Bees::insects}} make {{c2::honey}}.\tIn a hive.\t',
    );
    expect(result.format).toBe('anki');
    expect(outline(result)).toEqual([
      'H₂O is\nwhat? → water',
      'Who is "it"? → bee',
      '_____ (insects) make honey. → Bees',
    ]);
    expect(result.items).toMatchObject([
      { tags: ['fen', 'madde', 'su'] },
      { tags: ['fen'] },
      { explanation: 'In a hive.' },
    ]);
    expect(faults(result)).toEqual([
      '8 warning media-left-out',
      '10 warning linked-picture',
      '11 error missing-prompt',
      '11 warning linked-picture',
      '12 warning first-gap-only',
    ]);
  });

  it.each([
    ['Comma', ','],
    ['semicolon', ';'],
    [';', ';'],
    ['Pipe', '|'],
    ['Colon', ':'],
    ['Space', ' '],
  ])('splits at %s, and asks the front', (name, mark) => {
    const lines = [
      `#separator:${name}`,
      '#html:false',
      `#columns:Tags${mark}Front${mark}Back`,
      `${mark}<b>${mark}"makes text bold"`,
    ];
    expect(outline(readLines(...lines))).toEqual(['<b> → makes text bold']);
  });

  it('reads one that was pasted from a chat, or saved again by Excel', () => {
    expect(outline(readLines('```', '#separator:tab', 'cat\tkedi', '```'))).toEqual(['cat → kedi']);
    expect(outline(readLines('#separator:tab;', '#html:true;', 'cat;<b>kedi</b>'))).toEqual(['cat → kedi']);
  });

  it('knows an export without a header by its sounds', () => {
    expect(outline(readLines('cat[sound:cat.mp3]\t<i>kedi</i>', 'dog\tköpek'))).toEqual(['cat → kedi', 'dog → köpek']);
  });
});
