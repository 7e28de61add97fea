import { JSON_WRITER, openDraft } from '..';

function open(content, set?) {
  const opened = openDraft({ kind: 'questions', target: { set }, content, language: 'tr' });
  if ('refusal' in opened) throw new Error(opened.refusal.code);
  return opened.draft;
}
const draftOf = (...lines) => open(lines.join('\n'));
const states = (draft) => draft.preview().rows.map(({ state }) => state);
const marked = ({ choices }) => choices.map(({ text, isRight }) => (isRight ? `[${text}]` : text));
const typeIn = (draft, row, cell, text) => draft.apply({ type: 'cell', row: row.id, column: cell.column, text });

describe('a table of choice questions in the preview', () => {
  const TABLE = ['Soru;A;B;C;Cevap', 'Hangisi gezegen?;Ay;Mars;;B', 'Hangisi yıldız?;Güneş;Ay;Mars;'];

  it('marks the right choice, and takes a missing key and a reworded choice in their cells', () => {
    const draft = draftOf(...TABLE);
    const [first, second] = draft.preview().rows;
    expect([first, second].map(marked)).toEqual([
      ['Ay', '[Mars]'],
      ['Güneş', 'Ay', 'Mars'],
    ]);
    expect(states(draft)).toEqual(['imported', 'left-out']);

    typeIn(draft, first, first.choices[1], 'Venüs');
    typeIn(draft, second, second.cells[0], 'A');
    expect(draft.items()).toMatchObject([{ choices: ['Ay', 'Venüs'], answers: ['Venüs'] }, { answers: ['Güneş'] }]);
  });

  it('reads the other keys as before when the row that showed them to count from 0 is taken out', () => {
    const draft = draftOf('Soru;A;B;C;Cevap', 'Hangisi yıldız?;Güneş;Ay;Mars;0', 'Hangisi uydu?;Güneş;Ay;Mars;1');
    draft.apply({ type: 'row', row: 2, removed: true });
    expect(draft.items()).toMatchObject([{ answers: ['Ay'] }]);
  });

  it('takes the choices from the columns that she picks', () => {
    const draft = draftOf(...TABLE.slice(0, 2), 'Hangisi yıldız?;Güneş;Ay;Mars;A');
    expect(draft.preview().choiceColumns).toEqual([1, 2, 3]);
    draft.apply({ type: 'choiceColumns', columns: [1, 2] });
    expect(draft.items()[1]).toMatchObject({ choices: ['Güneş', 'Ay'], answers: ['Güneş'] });
  });
});

describe('a document in the preview', () => {
  it('imports a test that had no key as she taps the right choices', () => {
    const draft = draftOf('1. Hangisi gezegen?', 'A) Ay  B) Mars', '2. Hangisi yıldız?', 'A) Güneş  B) Ay');
    expect(draft.preview()).toMatchObject({ format: 'typed-test', counts: { imported: 0, errors: 2 } });
    draft.apply({ type: 'key', row: 1, choice: 1 });
    draft.apply({ type: 'key', row: 1, choice: 0 });
    expect(states(draft)).toEqual(['left-out', 'imported']);
    expect(draft.items()).toEqual([
      { type: 'choice', prompt: 'Hangisi yıldız?', choices: ['Güneş', 'Ay'], answers: ['Güneş'] },
    ]);
  });

  it('adds to the right choices and takes from them, where the file marked several', () => {
    const draft = draftOf('Hangileri gezegen? {~%50%Ay ~%50%Mars ~%-100%Venüs}');
    for (const choice of [0, 2]) draft.apply({ type: 'key', row: 0, choice });
    expect(draft.items()).toMatchObject([{ answers: ['Mars', 'Venüs'] }]);
  });

  it('keeps the key on a reworded choice, and drops an emptied one', () => {
    const draft = draftOf('Hangisi gezegen? {~Ay =Mars ~Ay}');
    const [row] = draft.preview().rows;
    typeIn(draft, row, row.choices[1], 'Venüs');
    expect(draft.preview().rows[0].problems).toMatchObject([{ code: 'repeated-choice' }]);
    typeIn(draft, row, row.choices[0], '');
    expect(draft.items()).toMatchObject([{ choices: ['Venüs', 'Ay'], answers: ['Venüs'] }]);
  });

  it('leaves out a type that we lack however she rewords it, until she gives it an answer', () => {
    const draft = draftOf('Eşleştirin. {=kedi -> cat =at -> horse =kuş -> bird}', '', 'Ay bir uydudur. {T}');
    const [row] = draft.preview().rows;
    typeIn(draft, row, row.cells[1], 'Kedinin İngilizcesi?');
    expect(draft.preview().rows[0].problems).toMatchObject([{ code: 'unsupported-type' }]);
    expect(draft.items()).toHaveLength(1);
    typeIn(draft, row, row.cells[0], 'cat');
    expect(draft.items()[0]).toEqual({ type: 'text', prompt: 'Kedinin İngilizcesi?', answers: ['cat'] });
  });

  it('reads a mended number as her language writes it, and checks it again', () => {
    const draft = draftOf('Bir kilo kaç gram? {#100}');
    const [row] = draft.preview().rows;
    typeIn(draft, row, row.cells[0], 'bin');
    expect(draft.preview().rows[0]).toMatchObject({ state: 'left-out', cells: [{ severity: 'error' }, {}] });
    typeIn(draft, row, row.cells[0], '1.000');
    expect(draft.items()).toMatchObject([{ type: 'number', answers: ['1000'] }]);
  });

  it('gives a file’s facts, and tells apart questions that start on one line', () => {
    const facts = { title: 'Uzay', language: 'tr', grade: 4, subject: 'science' } as const;
    const leniency = { forgivesLetters: true, forgivesSlip: false };
    const questions = ['Ay', 'Mars'].map((id) => ({ id, type: 'text' as const, prompt: 'Adı?', answers: [id] }));
    const file = JSON_WRITER.write({ ...facts, ...leniency, questions, pictures: new Map() });
    const draft = open(new TextDecoder().decode(file).replaceAll('\n', ''));
    draft.apply({ type: 'row', row: draft.preview().rows[0].id, removed: true });
    expect(draft.preview().facts).toEqual({ ...facts, ...leniency });
    expect(draft.items()).toMatchObject([{ answers: ['Mars'] }]);
  });

  it('refuses one that holds no question, by its cause', () => {
    expect(() => draftOf('{"format": "teneffus-set", "version": 99}')).toThrow('newer-version');
  });
});

describe('repeats of the set that she adds to', () => {
  const set = {
    language: 'tr',
    questions: [
      { type: 'choice', prompt: 'Hangisi doğru?', choices: ['Evet', 'Hayır'], answers: ['Evet'] },
      { type: 'text', prompt: 'Ege’nin incisi', answers: ['İzmir'] },
    ],
  };

  it.each([
    ['a table', 'Soru;Cevap\nEGE’NİN  İNCİSİ;izmir\nEge’nin incisi;Bodrum', [2, null]],
    ['a document', 'Hangisi doğru? {~hayır =evet}\n\nHangisi doğru? {=Evet ~Belki}', [1, null]],
  ])('are found in %s, left out at once and brought back', (_, text, places) => {
    const draft = open(text, set);
    expect(draft.preview().rows.map(({ repeats }) => repeats)).toEqual(places);
    draft.apply({ type: 'repeats', removed: true });
    expect(draft.preview().repeats).toEqual({ kept: 0, leftOut: 1 });
    expect(states(draft)).toEqual(['removed', 'imported']);
    draft.apply({ type: 'repeats', removed: false });
    expect(draft.items()).toHaveLength(2);
  });

  it('may be all that a file holds, which is no fault of the file', () => {
    const draft = open('Soru;Cevap\nEge’nin incisi;İzmir', set);
    draft.apply({ type: 'repeats', removed: true });
    expect(draft.preview()).toMatchObject({ problems: [], rows: [{ state: 'removed' }] });
  });
});
