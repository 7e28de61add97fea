import { createHash } from 'node:crypto';
import { migrate } from '../database/migrate';
import { pngOf } from '../testing/pictures';
import { draftOf, gameFrom } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
beforeAll(() => school.start());
afterAll(() => school.stop());

const MIXED = [
  { id: 't', type: 'text', prompt: 'Gül şehri <b>', answers: ['Isparta', '=1+1'], tags: ['İller'], seconds: 20 },
  {
    id: 'c',
    type: 'choice',
    prompt: 'Hangisi gezegen?',
    choices: ['Mars', '"Ay"'],
    answers: ['Mars'],
    keepOrder: true,
  },
  { id: 'b', type: 'boolean', prompt: 'Güneş bir yıldızdır.', answers: ['true'], explanation: 'Işık üretir.' },
  { id: 'n', type: 'number', prompt: '\\(\\pi\\) %100', answers: ['3.14'], tolerance: '0.01' },
  { id: 'p', type: 'text', prompt: 'Bu ne?', answers: ['kare'], picture: { id: 'a'.repeat(64), alt: 'Bir şekil' } },
  { id: 'half', type: 'choice', prompt: 'Yarım gezegen', choices: ['Mars', ''], answers: [] },
];
const mixedSet = (teacher, details = {}) => teacher.call('POST', 'sets', draftOf([], { questions: MIXED, ...details }));
const idsOf = (questions) => questions.map(({ id }) => id);

describe('a set of every type', () => {
  it('is stored whole, counted for each game, and gives the word game only its words', async () => {
    const teacher = await school.teacher();
    const set = await mixedSet(teacher);
    expect(set).toMatchObject({ questionCount: 5, cardCount: 2, wordLengths: { 7: 1 } });
    expect((await teacher.call('GET', `sets/${set.id}`)).questions).toEqual(MIXED);
    const { setup } = await teacher.call('POST', 'games', gameFrom(set.id));
    expect(setup.hands.flat().map(({ answer }) => answer)).toEqual(['Isparta']);
  });

  it('keeps what it forgives through a copy, and through a save that does not mention it', async () => {
    const teacher = await school.teacher();
    const set = await mixedSet(teacher, { forgivesSlip: true });
    const saved = await teacher.call('PUT', `sets/${set.id}`, { ...draftOf(['elma']), revision: 1 });
    const copy = await teacher.call('POST', `sets/${set.id}/copy`, { title: 'Kopya' });
    for (const one of [saved, copy]) expect(one).toMatchObject({ forgivesSlip: true, forgivesLetters: false });
  });

  it('takes copied questions under new ids, until it is full', async () => {
    const teacher = await school.teacher();
    const set = await mixedSet(teacher);
    const path = `sets/${set.id}/questions`;
    expect(await teacher.call('POST', path, { questions: MIXED.slice(0, 2) })).toMatchObject({ revision: 2 });
    const { questions } = await teacher.call('GET', `sets/${set.id}`);
    expect(questions.at(-1)).toEqual({ ...MIXED[1], id: expect.any(String) });
    expect(new Set(idsOf(questions)).size).toBe(8);
    expect(await teacher.outcome('POST', path, { questions: Array(19_993).fill(MIXED[2]) })).toBe('set-full');
  });
});

it('finds complete questions by any of their words, in the sets that she may read', async () => {
  const [teacher, colleague] = [await school.teacher(), await school.teacher()];
  const set = await mixedSet(teacher);
  const find = async (query, who = teacher) =>
    (await who.call('GET', `questions?${new URLSearchParams(query)}`)).items.map(({ question }) => question.id);

  expect(await find({ scope: 'mine', search: 'GEZEGEN ay' })).toEqual(['c']);
  expect(await find({ scope: 'mine', search: 'iller isparta' })).toEqual(['t']);
  expect(await find({ scope: 'mine', search: '%' })).toEqual(['n']);
  expect(await find({ scope: 'mine', type: 'text', pageSize: '1', page: '2' })).toEqual(['p']);
  expect(await teacher.call('GET', 'questions?scope=mine&page=9')).toEqual({ items: [], total: 5 });
  expect((await find({})).slice(0, 5)).toEqual(['t', 'c', 'b', 'n', 'p']);

  expect(await find({ search: 'gül şehri <b>' }, colleague)).toEqual([]);
  await teacher.call('PUT', `sets/${set.id}/sharing`, { shared: true });
  expect(await find({ scope: 'school', search: 'gül şehri <b>' }, colleague)).toEqual(['t']);
  await teacher.call('DELETE', `sets/${set.id}`);
  expect(await find({ search: 'gül şehri <b>' }, colleague)).toEqual([]);
});

describe('a picture', () => {
  const upload = (bytes) => ({ base64: bytes.toString('base64') });

  it('is stored once, and served to anybody who has its id', async () => {
    const [teacher, png] = [await school.teacher(), pngOf(30, 20)];
    const id = createHash('sha256').update(png).digest('hex');
    const stored = await Promise.all([1, 2].map(() => teacher.call('POST', 'pictures', upload(png))));
    expect(stored).toEqual(Array(2).fill({ id, width: 30, height: 20 }));
    expect(await school.db.query('SELECT id FROM pictures')).toEqual([{ id }]);

    const response = await fetch(`${school.origin}/api/v1/pictures/${id}`);
    expect(Buffer.from(await response.arrayBuffer()).equals(png)).toBe(true);
    expect(response.headers.get('content-type')).toBe('image/png');
    expect(response.headers.get('cache-control')).toContain('immutable');
  });

  it.each([
    ['a drawing that could hold a script', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'not-a-picture'],
    ['no bytes', Buffer.alloc(0), 'not-a-picture'],
    ['half a file', pngOf(30, 20).subarray(0, 50), 'not-a-picture'],
    ['a page behind a header', Buffer.from('GIF89a\x01\x00\x01\x00<html></html>'), 'not-a-picture'],
    ['too many pixels', pngOf(2049, 1), 'picture-too-large'],
    ['too many bytes', Buffer.concat([pngOf(1, 1), Buffer.alloc(2 ** 20)]), 'picture-too-large'],
  ])('is refused with %s', async (_, bytes, code) => {
    expect(await (await school.admin()).outcome('POST', 'pictures', upload(bytes))).toBe(code);
  });
});

describe('a practice code', () => {
  const enter = (code) => school.stranger().call('POST', 'board/enter', { code });
  const outcomeOf = (code) => school.stranger().outcome('POST', 'board/enter', { code });

  it('opens the complete questions until it is replaced, withdrawn or old', async () => {
    const teacher = await school.teacher();
    const set = await mixedSet(teacher, { forgivesLetters: true });
    const path = `sets/${set.id}/practice-code`;
    expect(await teacher.call('GET', path)).toEqual({ code: null, expiresAt: null });

    const first = await teacher.call('POST', path);
    expect(await teacher.call('GET', path)).toEqual(first);
    const opened = await enter(first.code);
    expect(opened).toMatchObject({ kind: 'set', set: { title: set.title, forgivesLetters: true } });
    expect(opened.set.questions.map(({ skill }) => skill)).toEqual(['İller', ...Array(4).fill(`set:${set.id}`)]);

    const second = await teacher.call('POST', path);
    expect(await outcomeOf(first.code)).toBe('code-unknown');
    await school.db.query('UPDATE practice_codes SET expires_at = now() WHERE code = $1', [second.code]);
    expect(await outcomeOf(second.code)).toBe('code-expired');
    const third = await teacher.call('POST', path);
    await teacher.call('DELETE', path);
    expect(await outcomeOf(third.code)).toBe('code-unknown');
  });

  it('stops when the set is no longer shared with the teacher who made it', async () => {
    const [owner, colleague] = [await school.teacher(), await school.teacher()];
    const set = await mixedSet(owner);
    await owner.call('PUT', `sets/${set.id}/sharing`, { shared: true });
    const { code } = await colleague.call('POST', `sets/${set.id}/practice-code`);
    expect(await outcomeOf(code)).toBe(200);
    await owner.call('PUT', `sets/${set.id}/sharing`, { shared: false });
    expect(await outcomeOf(code)).toBe('code-unknown');
  });

  it('gives a sample of a large set', async () => {
    const teacher = await school.teacher();
    const set = await teacher.call('POST', 'sets', draftOf(Array(600).fill('elma')));
    const { code } = await teacher.call('POST', `sets/${set.id}/practice-code`);
    expect(new Set(idsOf((await enter(code)).set.questions)).size).toBe(500);
  });

  it('is not needed for a starter set, and no other set opens without one', async () => {
    const guest = school.stranger();
    const [starter] = (await guest.call('GET', 'starter-sets')).items;
    expect((await guest.call('GET', `starter-sets/${starter.id}`)).questions).toHaveLength(starter.questionCount);
    const { id } = await mixedSet(await school.teacher());
    expect(await guest.outcome('GET', `starter-sets/${id}`)).toBe('not-found');
  });
});

it('opens a set and a game that were stored before there were other types', async () => {
  const teacher = await school.teacher();
  const draft = draftOf(['Iğdır', 'armut', '']);
  const set = await teacher.call('POST', 'sets', draft);
  const game = await teacher.call('POST', 'games', gameFrom(set.id));
  const opened = await school.stranger().call('POST', 'board/open', { code: game.code });

  const isMigrated = async () =>
    (await school.db.query("SELECT FROM migrations WHERE name LIKE 'QuestionBank%'")).length > 0;
  while (await isMigrated()) await school.db.undoLastMigration();
  await migrate(school.db);

  expect(await teacher.call('GET', `sets/${set.id}`)).toEqual({ ...set, questions: draft.questions });
  expect(await teacher.call('GET', `games/${game.id}`)).toEqual(game);
  expect(await school.stranger().call('POST', 'board/enter', { code: game.code })).toEqual({
    kind: 'game',
    game: opened,
  });
  expect(await teacher.call('GET', 'questions?scope=mine&search=igdir')).toMatchObject({ total: 1 });
  expect(await teacher.call('GET', 'questions?scope=mine')).toMatchObject({ total: 2 });
});
