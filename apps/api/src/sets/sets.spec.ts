import { STARTER_SETS } from '@teneffus/games/word/starter';
import { LESSON_SETS } from '@teneffus/questions/starter';
import { draftOf, gameFrom } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher, colleague;
beforeAll(async () => {
  await school.start();
  [teacher, colleague] = [await school.teacher('sahibi', 'Fen öğretmeni'), await school.teacher()];
});
afterAll(() => school.stop());

const starters = [...STARTER_SETS, ...LESSON_SETS];

const titles = async (client, query) =>
  (await client.call('GET', `sets?${new URLSearchParams(query)}`)).items.map(({ title }) => title);

it('keeps half-typed rows in the draft, and counts only whole ones', async () => {
  const draft = draftOf(['iğne', 'İĞNE', 'kuzey kutbu', '']);
  const { id, ...summary } = await teacher.call('POST', 'sets', draft);
  expect(summary).toMatchObject({ origin: 'mine', revision: 1, questionCount: 3, wordLengths: { 4: 1, 10: 1 } });
  expect((await teacher.call('GET', `sets/${id}`)).questions).toEqual(draft.questions);
});

it('stores text as text, without what Postgres cannot hold', async () => {
  const title = `<b>'); DROP TABLE sets; -- $1 :userId`;
  const { id } = await teacher.call('POST', 'sets', draftOf(['el\u0000ma\ud83d'], { title }));
  expect(await teacher.call('GET', `sets/${id}`)).toMatchObject({ title, questions: [{ answers: ['elma'] }] });
  expect(await titles(teacher, { search: title })).toEqual([title]);
});

describe('saving', () => {
  it('lets only one of two tabs save over the same revision', async () => {
    const { id, revision } = await teacher.call('POST', 'sets', draftOf(['elma']));
    const words = ['armut', 'kiraz'];
    const outcomes = await Promise.all(
      words.map((word) => teacher.outcome('PUT', `sets/${id}`, { ...draftOf([word]), revision })),
    );
    expect([...outcomes].sort()).toEqual([200, 'set-changed']);
    expect((await teacher.call('GET', `sets/${id}`)).questions[0].answers).toEqual([words[outcomes.indexOf(200)]]);
  });

  it('is safe to repeat', async () => {
    const { id } = await teacher.call('POST', 'sets', draftOf(['elma']));
    const save = () => teacher.call('PUT', `sets/${id}`, { ...draftOf(['armut']), revision: 1 });
    expect([(await save()).revision, (await save()).revision]).toEqual([2, 2]);
  });

  it('names a bad row and changes nothing', async () => {
    const { id } = await teacher.call('POST', 'sets', draftOf(['elma']));
    const { body } = await teacher.send('PUT', `sets/${id}`, { ...draftOf(['armut', 'x'.repeat(201)]), revision: 1 });
    expect(body).toMatchObject({ code: 'invalid-request', issues: [{ path: 'questions.1.answers.0' }] });
    expect(await teacher.call('GET', `sets/${id}`)).toMatchObject({ revision: 1, questionCount: 1 });
  });

  it('takes and plays 20,000 questions, and refuses one more', async () => {
    const words = Array.from({ length: 20_001 }, (_, row) => `söz${row}`);
    const draft = draftOf(words.slice(1));
    for (const question of draft.questions) question.prompt += ' uzun'.repeat(30);
    const { id, questionCount } = await teacher.call('POST', 'sets', draft);
    expect(questionCount).toBe(20_000);
    expect((await teacher.call('POST', 'games', gameFrom(id))).setup.hands[0]).toHaveLength(14);
    expect((await teacher.send('POST', 'sets', draftOf(words))).body.message).toContain('20000');
  });
});

describe('the list', () => {
  let searcher;
  beforeAll(async () => {
    searcher = await school.teacher();
    await searcher.call('POST', 'sets', draftOf(['gölge'], { title: 'IŞIK ve Ses', grade: 5, subject: 'science' }));
    await searcher.call('POST', 'sets', draftOf(['Isparta'], { title: 'İllerimiz %100', grade: 4, subject: 'social' }));
    await searcher.call('POST', 'sets', draftOf(['wire'], { title: 'Inventions', language: 'en', grade: 5 }));
  });

  it.each([
    [{ search: 'ışık' }, ['IŞIK ve Ses']],
    [{ search: 'ses isik' }, ['IŞIK ve Ses']],
    [{ search: 'İLLER' }, ['İllerimiz %100']],
    [{ search: 'ıspar' }, ['İllerimiz %100']],
    [{ search: 'inventions' }, ['Inventions']],
    [{ search: '%' }, ['İllerimiz %100']],
    [{ search: '_' }, []],
    [{ grade: '5' }, ['Inventions', 'IŞIK ve Ses']],
    [{ grade: '5', language: 'tr' }, ['IŞIK ve Ses']],
    [{ subject: 'social' }, ['İllerimiz %100']],
    [{ page: '2', pageSize: '2' }, ['IŞIK ve Ses']],
  ])('finds %j', async (query, expected) => {
    expect(await titles(searcher, { scope: 'mine', ...query })).toEqual(expected);
  });

  it('shows her own sets, then the starter sets by level', async () => {
    const own = ['Inventions', 'İllerimiz %100', 'IŞIK ve Ses'];
    const inOrder = ['tr', 'en'].flatMap((language) =>
      starters
        .filter((set) => set.language === language)
        .sort((one, other) => one.grade - other.grade || one.key.localeCompare(other.key)),
    );
    expect(await titles(searcher, {})).toEqual([...own, ...inOrder.map(({ title }) => title)]);
  });
});

it('shares a set for reading and copying, without its half-typed rows', async () => {
  const { id } = await teacher.call('POST', 'sets', draftOf(['elma', ''], { title: 'Ortak' }));
  await teacher.call('PUT', `sets/${id}/sharing`, { shared: true });
  expect(await titles(colleague, { scope: 'school' })).toEqual(['Ortak']);
  const seen = await colleague.call('GET', `sets/${id}`);
  expect(seen).toMatchObject({ origin: 'school', ownerName: 'Fen öğretmeni', questions: [{ id: 'q0' }] });
  expect(await colleague.outcome('PUT', `sets/${id}`, { ...draftOf([]), revision: 1 })).toBe('forbidden');
  expect(await colleague.outcome('DELETE', `sets/${id}`)).toBe('forbidden');

  const copy = await colleague.call('POST', `sets/${id}/copy`, { title: 'Kopyam' });
  await teacher.call('PUT', `sets/${id}/sharing`, { shared: false });
  expect(await colleague.outcome('GET', `sets/${id}`)).toBe('not-found');
  expect(await colleague.call('GET', `sets/${copy.id}`)).toMatchObject({
    origin: 'mine',
    shared: false,
    questionCount: 1,
  });
});

it('deletes a set, and gives it back whole', async () => {
  const { id } = await teacher.call('POST', 'sets', draftOf(['elma'], { title: 'Silinecek' }));
  await teacher.call('PUT', `sets/${id}/sharing`, { shared: true });
  const before = await teacher.call('GET', `sets/${id}`);
  await teacher.call('DELETE', `sets/${id}`);

  expect(await titles(teacher, { search: 'Silinecek' })).toEqual([]);
  expect(await titles(teacher, { scope: 'deleted' })).toEqual(['Silinecek']);
  expect(await colleague.outcome('GET', `sets/${id}`)).toBe('not-found');
  expect(await teacher.outcome('PUT', `sets/${id}`, { ...draftOf([]), revision: 1 })).toBe('set-deleted');
  expect(await teacher.outcome('POST', 'games', gameFrom(id))).toBe('set-deleted');

  await teacher.call('POST', `sets/${id}/restore`);
  expect(await teacher.call('GET', `sets/${id}`)).toEqual(before);
});

it('brings an outdated starter set up to date at a restart, and leaves the others alone', async () => {
  await school.db.query("UPDATE sets SET questions = '[]' WHERE starter_key = $1", [STARTER_SETS[0].key]);
  await school.start();
  const admin = await school.admin();
  const { items } = await admin.call('GET', 'sets?scope=starter');
  expect(items.map(({ revision }) => revision)).toEqual(starters.map((_, place) => (place === 0 ? 2 : 1)));
  expect(await admin.outcome('DELETE', `sets/${items[0].id}`)).toBe('forbidden');
});
