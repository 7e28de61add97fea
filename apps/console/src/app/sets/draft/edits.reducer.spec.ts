import { questionSchema } from '@teneffus/contracts';
import { isComplete, MAX_TAGS, QUESTION_TYPES } from '@teneffus/questions';
import fc from 'fast-check';
import { losesAnswers, withType } from './change-type';
import { EditorApiActions, FormActions, GridActions } from './editor.actions';
import { editorFeature } from './editor.feature';
import { draftIn } from './editor.state';
import { reviewRows } from './review';

const extras = { picture: { id: 'f'.repeat(64), alt: 'Resim' }, explanation: 'Çünkü', tags: ['ünite 1'], seconds: 20 };
const text = { id: 't', type: 'text', prompt: 'Yıl?', answers: ['1923'], ...extras };
const choice = { id: 'c', type: 'choice', prompt: 'Başkent?', choices: ['Bursa', 'Ankara'], answers: ['Ankara'] };
const truth = { id: 'b', type: 'boolean', prompt: 'Ay bir yıldızdır.', answers: ['false'] };
const number = { id: 'n', type: 'number', prompt: 'Pi?', answers: ['3.14'], tolerance: '0.01' };
const MIXED = [text, choice, truth, number];
const ids = MIXED.map(({ id }) => id);

function rowsAfter(actions, questions = MIXED, origin = 'mine') {
  const set = { title: 'Set', language: 'tr', grade: null, subject: null, origin, deletedAt: null, questions };
  const all = [EditorApiActions.loaded({ set, kept: [] }), ...actions];
  return draftIn(all.reduce(editorFeature.reducer, undefined)).questions;
}

const type = (row, column, typed) => GridActions.cellTyped({ cell: { row, column }, text: typed, newId: 'new' });
const pasteAnswers = (...answers) =>
  GridActions.columnPasted({
    cell: { row: 0, column: 'answer' },
    texts: answers.map((answer) => ({ answer })),
    idPrefix: 'p',
  });
const editAll = (edit) => GridActions.rowsEdited({ ids, edit });
const undo = GridActions.undoPressed();

describe('the grid', () => {
  it('changes only what is typed over, and never a picked answer', () => {
    const typing = [
      type(0, 'answer', '1071'),
      type(1, 'answer', 'x'),
      type(2, 'answer', 'x'),
      type(3, 'answer', '1.250,5'),
    ];
    expect(rowsAfter(typing)).toEqual([
      { ...text, answers: ['1071'] },
      choice,
      truth,
      { ...number, answers: ['1250.5'] },
    ]);
  });

  it('takes a pasted answer where it suits the type, and passes over it elsewhere', () => {
    const answersAfter = (action) => rowsAfter([action]).flatMap(({ answers }) => answers);
    expect(answersAfter(pasteAnswers('elma', 'BURSA', 'Doğru', '3/4'))).toEqual(['elma', 'Bursa', 'true', '3/4']);
    expect(answersAfter(pasteAnswers('elma', 'armut', 'kiraz', ''))).toEqual(['elma', 'Ankara', 'false', '3.14']);
  });

  it('does not paste rows over a question that has only its picture so far', () => {
    const begun = { id: 'x', type: 'text', prompt: '', answers: [], picture: extras.picture };
    expect(rowsAfter([GridActions.rowsPasted({ row: 0, rows: [choice] })], [begun])).toEqual([choice, begun]);
  });
});

describe('the form', () => {
  const edited = (change, typingIn) => FormActions.edited({ question: { ...choice, ...change }, typingIn });

  it('undoes the typing in one field as one step', () => {
    const steps = [
      edited({ seconds: 5 }),
      ...['A', 'Aç'].map((explanation) => edited({ seconds: 5, explanation }, 'explanation')),
    ];
    expect(rowsAfter([...steps, undo])[1]).toEqual({ ...choice, seconds: 5 });
  });

  it('adds a new question at the end', () => {
    expect(rowsAfter([edited({ id: 'new' })])).toEqual([...MIXED, { ...choice, id: 'new' }]);
  });

  it.each([
    [text, 'choice', { answers: ['1923'], choices: ['1923'] }, false],
    [choice, 'text', { answers: ['Ankara'] }, true],
    [truth, 'choice', { answers: ['Yanlış'], choices: ['Doğru', 'Yanlış'], keepOrder: true }, false],
    [number, 'text', { answers: ['3,14'] }, true],
    [choice, 'boolean', { answers: [] }, true],
  ])('carries the answers over to another type (%#)', (question, newType, part, loses) => {
    const { choices, tolerance, ...rest } = question;
    const changed = withType(question, newType, 'tr');
    expect([changed, losesAnswers(question, changed)]).toStrictEqual([{ ...rest, type: newType, ...part }, loses]);
  });
});

describe('editing many', () => {
  it('adds a tag once, and only where there is room', () => {
    const full = { ...truth, tags: Array.from({ length: MAX_TAGS }, (_, at) => String(at)) };
    const rows = rowsAfter([editAll({ kind: 'addTag', tag: 'ÜNİTE 1' })], [text, choice, full]);
    expect(rows).toEqual([text, { ...choice, tags: ['ÜNİTE 1'] }, full]);
  });

  it('changes a type only where the question means the same', () => {
    const typesAfter = (newType, rows) =>
      rowsAfter([editAll({ kind: 'type', type: newType })], rows).map((row) => row.type);
    expect(typesAfter('number')).toEqual(['number', 'choice', 'boolean', 'number']);
    expect(typesAfter('text')).toEqual(['text', 'text', 'text', 'number']);
    expect(typesAfter('text', [{ ...choice, prompt: 'Hangisi başkenttir?' }])).toEqual(['choice']);
    expect(typesAfter('text', [{ ...choice, answers: choice.choices }])).toEqual(['choice']);
    expect(typesAfter('text', [{ ...choice, choices: ['Bursa', 'Hiçbiri'], answers: ['Hiçbiri'] }])).toEqual([
      'choice',
    ]);
    expect(
      typesAfter('boolean', [
        { ...text, answers: ['D'] },
        { ...truth, type: 'text', answers: ['doğru'] },
      ]),
    ).toEqual(['text', 'boolean']);
  });

  it("leaves another's set as it is", () => {
    expect(rowsAfter([editAll({ kind: 'seconds', seconds: 60 })], MIXED, 'school')).toBe(MIXED);
  });

  it('keeps every question playable and fit to save, and undoes each edit in one step', () => {
    const edits = fc.constantFrom(
      ...QUESTION_TYPES.map((newType) => ({ kind: 'type', type: newType })),
      { kind: 'addTag', tag: 'tekrar' },
      { kind: 'removeTag', tag: 'ünite 1' },
      { kind: 'seconds', seconds: 60 },
      { kind: 'seconds', seconds: undefined },
    );
    fc.assert(
      fc.property(fc.array(edits.map(editAll)), (actions) => {
        const rows = rowsAfter(actions);
        expect(rows.filter(isComplete).map((row) => questionSchema.parse(row))).toStrictEqual(rows);
        expect(rows[0]).toMatchObject({ picture: extras.picture, explanation: extras.explanation });
        expect(rowsAfter([...actions, editAll({ kind: 'seconds', seconds: 5 }), undo])).toEqual(rows);
      }),
      { seed: 1 },
    );
  });
});

it('says which rows each game leaves out, and why', () => {
  const word = { id: 'w', type: 'text', prompt: 'Kırmızı', answers: ['kiraz'] };
  const rows = [
    ...MIXED,
    word,
    { ...word, answers: ['KİRAZ'] },
    { ...choice, answers: [] },
    { ...word, prompt: '', answers: [] },
  ];
  const { any, words, cards, isWordList } = reviewRows(rows, 'tr');
  expect([any, words, cards].map(({ count, leftOut }) => [count, Object.fromEntries(leftOut)])).toEqual([
    [6, { 'missing-answer': [6] }],
    [1, { 'has-picture': [0], 'not-typed': [1, 2, 3], 'repeated-word': [5] }],
    [2, { 'needs-choices': [0, 3, 4, 5] }],
  ]);
  expect([isWordList, reviewRows([word], 'tr').isWordList]).toEqual([false, true]);
});
