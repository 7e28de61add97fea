// @runs-alone: it is long, and Jest starts with it when it is a file of its own.
import fc from 'fast-check';
import { OperatorKey } from '../accounts/operator-key';
import { assign, workOf } from '../testing/assignments';
import { playBattle } from '../battle/battle-bot';
import { winLevel, winLevelAs } from '../testing/candy-runs';
import { seatClass } from '../testing/classes';
import { pngOf } from '../testing/pictures';
import { draftOf, gameFrom } from '../testing/samples';
import { PASSWORD, TestSchool } from '../testing/test-school';

const school = new TestSchool();
let admin, owner, colleague, pupil, classmate, routes, operations;

/** For each route: who may call it, and a request that would succeed. `owner` and `isHers` routes touch her own record. */
async function describeRoutes() {
  const set = await owner.call('POST', 'sets', draftOf(['elma', 'armut']));
  const game = await owner.call('POST', 'games', gameFrom(set.id));
  const { token } = await admin.call('POST', 'invitations', { displayName: 'Davetli' });
  const [invitation] = (await admin.call('GET', 'invitations')).items;
  const userId = (await school.teacher()).session.user.id;
  const inputs = [{ id: 'a', seat: -1, atMs: 0, type: 'open-letter' }];

  const battle = async () => {
    const issued = await school.stranger().call('POST', 'battle/runs', { grade: 1 });
    return { ticket: issued.ticket, nickname: 'Su', inputs: playBattle(issued, 1, 0).inputs };
  };
  const entry = await school.stranger().call('POST', 'battle/scores', await battle());
  const unsent = await battle();
  const { revision, published } = await admin.call('GET', 'enemy-table');
  const playable = { ...published, settings: { ...published.settings, hitBase: 21 + revision } };
  const small = { ...published, enemies: published.enemies.slice(0, 1), abilities: published.abilities.slice(0, 1) };
  const pack = await admin.call('GET', 'level-pack');
  const [, level] = pack.published.levels;
  const { body: win } = await winLevel(school.stranger(), level, { version: pack.version });
  const picture = { base64: pngOf(1, 1).toString('base64') };
  const { schoolClass: taught } = await seatClass(owner, 1);
  const assignment = await assign(owner, taught.id);
  const terms = { opensOn: assignment.opensOn, pupilIds: [taught.pupils[0].id], adapts: true };
  const work = await workOf(owner, { ...terms, setId: set.id, questionIds: ['q0'] });
  const [starter] = (await school.stranger().call('GET', 'starter-sets')).items;
  const question = {
    ...{
      type: 'number',
      prompt: 'Soru',
      answers: ['1'],
      choices: ['1'],
      tolerance: '1',
      explanation: 'Çünkü',
      seconds: 9,
    },
    picture: { id: (await owner.call('POST', 'pictures', picture)).id, alt: 'Nokta' },
  };

  const { schoolClass, cards } = await seatClass(owner, 2);
  [pupil, classmate] = [await school.pupil(cards[0].code), await school.pupil(cards[1].code)];
  const { schoolClass: erased } = await seatClass(owner, 1);
  const { schoolClass: spare } = await seatClass(owner, 1);
  const { schoolClass: empty } = await seatClass(owner, 0);
  const { schoolClass: leaving } = await seatClass(owner, 0);
  const { body: herWin } = await winLevelAs(pupil, level, { version: pack.version });
  const play = { game: 'battle', skills: ['tables'] };
  const { runId, receipt } = await pupil.call('POST', 'pupil/runs', play);
  const turn = { step: 0, atMs: 5, moves: [{ type: 'answer', given: '1' }] };

  const { schoolClass: lab } = await seatClass(owner, 1);
  const { lesson } = await owner.call('POST', `classes/${lab.id}/lesson`);
  const inLesson = school.stranger({ authorization: `Bearer ${lesson.key}` });
  const show = { mode: 'quiz-show', setId: set.id, classId: lab.id, questionCount: 2 };
  const room = await owner.call('POST', 'rooms', show);

  return {
    'POST /join': { who: 'anyone', body: { code: lesson.code } },
    'POST /rooms': { who: 'owner', body: show },
    'GET /rooms': { who: 'teacher' },
    'GET /rooms/{id}': { who: 'owner', id: room.id },
    'GET /rooms/{id}/players': { who: 'owner', id: room.id },
    'POST /rooms/{id}/close': { who: 'owner', id: room.id },
    'DELETE /rooms/{id}': { who: 'owner', id: room.id },
    'GET /classes': { who: 'teacher' },
    'POST /classes': {
      who: 'teacher',
      body: { name: '1/Z', pupils: [{ number: '7', firstName: 'Su', lastName: 'Ak' }] },
    },
    'GET /classes/{id}': { who: 'owner', id: schoolClass.id },
    'PATCH /classes/{id}': { who: 'owner', id: spare.id, body: { name: spare.name, aim: 70, showsLeaderboard: false } },
    'PATCH /pupils/{id}': { who: 'owner', id: spare.pupils[0].id, body: { ...spare.pupils[0], number: '8' } },
    'POST /classes/{id}/pupils': { who: 'owner', id: spare.id, body: { number: '7', firstName: 'Su', lastName: 'Ak' } },
    'POST /classes/{id}/moves': {
      who: 'owner',
      id: spare.id,
      body: { pupilIds: [spare.pupils[0].id], toClassId: leaving.id },
    },
    'GET /colleagues': { who: 'teacher' },
    'PUT /classes/{id}/sharing': { who: 'owner', id: spare.id, body: { userId, teaches: true } },
    'POST /classes/year-end': { who: 'owner', body: { classes: [{ id: leaving.id, from: leaving.name, to: null }] } },
    'POST /classes/{id}/restore': { who: 'owner', id: leaving.id, body: { name: leaving.name } },
    'DELETE /classes/{id}': { who: 'owner', id: empty.id },
    'GET /school/classes': { who: 'admin' },
    'PUT /school/classes/{id}/sharing': { who: 'admin', id: spare.id, body: { userId, teaches: false } },
    'POST /school/year-end': { who: 'admin', body: { classes: [{ id: spare.id, from: spare.name, to: spare.name }] } },
    'GET /school/time-zone': { who: 'teacher' },
    'PUT /school/time-zone': { who: 'admin', body: { timeZone: 'Europe/Istanbul' } },
    'GET /classes/{id}/cards': { who: 'owner', id: schoolClass.id },
    'POST /pupil/session': { who: 'anyone', body: { code: cards[1].code } },
    'POST /lesson/enter': { who: 'anyone', body: { code: lesson.code } },
    'GET /lesson/names': { who: 'lesson', client: inLesson },
    'POST /lesson/session': { who: 'lesson', client: inLesson, body: { pupilId: lab.pupils[0].id, replaces: 'eski' } },
    'POST /pupils/{id}/card': { who: 'owner', id: lab.pupils[0].id },
    'DELETE /pupils/{id}/lesson-session': { who: 'owner', id: lab.pupils[0].id },
    'POST /classes/{id}/lesson': { who: 'owner', id: lab.id },
    'GET /classes/{id}/lesson': { who: 'owner', id: lab.id },
    'DELETE /classes/{id}/lesson': { who: 'owner', id: lab.id },
    'POST /pupil/session/keep': { who: 'pupil' },
    'GET /pupil/session': { who: 'pupil' },
    'DELETE /pupil/session': { who: 'pupil', client: await school.pupil(cards[1].code) },
    'GET /classes/{id}/report': { who: 'owner', id: schoolClass.id },
    'GET /pupils/{id}/report': { who: 'owner', id: schoolClass.pupils[0].id },
    'GET /school/today': { who: 'teacher' },
    'GET /classes/{id}/assignments': { who: 'owner', id: taught.id },
    'POST /classes/{id}/assignments': { who: 'owner', id: taught.id, body: work },
    'GET /classes/{id}/marks': { who: 'owner', id: taught.id },
    'GET /assignments/{id}': { who: 'owner', id: assignment.id },
    'PATCH /assignments/{id}': { who: 'owner', id: assignment.id, body: { ...terms, dueOn: work.dueOn, goalCount: 5 } },
    'POST /assignments/{id}/repeat': { who: 'owner', id: assignment.id },
    'DELETE /assignments/{id}': { who: 'owner', id: assignment.id },
    'GET /pupil/assignments': { who: 'pupil' },
    'POST /privacy/search': { who: 'admin', body: { text: 'Su', page: 1, pageSize: 5 } },
    'GET /privacy/pupils/{id}': { who: 'admin', id: erased.pupils[0].id },
    'DELETE /privacy/pupils/{id}': { who: 'admin', id: erased.pupils[0].id },
    'GET /privacy/retention': { who: 'admin' },
    'GET /privacy/expiry': { who: 'admin', query: '?months=12' },
    'PUT /privacy/retention': { who: 'admin', body: { months: 12 } },
    'POST /rosters': {
      who: 'teacher',
      body: {
        dryRun: true,
        classes: [{ name: '2/Z', pupils: [{ number: '7', firstName: 'Su', lastName: 'Ak' }] }],
        verdicts: [{ pupilId: userId, isSame: true }],
        leaving: [userId],
      },
    },
    'GET /starter-sets': { who: 'anyone' },
    'GET /starter-sets/{id}': { who: 'anyone', id: starter.id },
    'GET /pictures/{id}': { who: 'anyone', id: question.picture.id },
    'POST /pictures': { who: 'teacher', body: picture },
    'GET /questions': { who: 'teacher' },
    'POST /pupil/runs': { who: 'pupil', body: play },
    'GET /pupil/runs/{id}': { who: 'pupil', isHers: true, id: runId },
    'POST /pupil/runs/{id}/turns': { who: 'pupil', isHers: true, id: runId, body: turn },
    'POST /pupil/late-turns': { who: 'anyone', body: { ...turn, receipt } },
    'GET /pupil/campaign': { who: 'pupil' },
    'GET /pupil/candy': { who: 'pupil' },
    'POST /pupil/candy/tickets': { who: 'pupil' },
    'POST /pupil/candy/wins': { who: 'anyone', body: { ...herWin, inputs: herWin.inputs.slice(0, 1) } },
    'GET /pupil/leaderboard': { who: 'pupil' },
    'GET /classes/{id}/leaderboard': { who: 'owner', id: schoolClass.id },
    'GET /candy': { who: 'anyone' },
    'POST /candy/tickets': { who: 'anyone' },
    'POST /candy/scores': { who: 'anyone', body: { ...win, inputs: win.inputs.slice(0, 1) } },
    'GET /candy/leaderboard': { who: 'anyone' },
    'GET /level-pack': { who: 'admin' },
    'GET /level-pack/versions': { who: 'admin' },
    'PUT /level-pack/draft': { who: 'admin', body: { revision: pack.revision, draft: { levels: [level] } } },
    'POST /level-pack/publish': { who: 'admin', body: { revision: pack.revision + 1, note: 'Not' } },
    'POST /level-pack/rollback': { who: 'admin', body: { revision: pack.revision + 2, version: 1 } },
    'GET /posted-scores': { who: 'admin' },
    'PUT /posted-scores': { who: 'admin', body: { isOpen: true } },
    'DELETE /posted-scores': { who: 'admin' },
    'GET /api/saglik': { who: 'anyone' },
    'GET /api/sekerler': { who: 'anyone' },
    'GET /api/levels': { who: 'anyone' },
    'GET /api/levels/{id}': { who: 'anyone', id: 1 },
    'GET /api/levels/{id}/board': { who: 'anyone', id: 1 },
    'GET /api/leaderboard/{id}': { who: 'anyone', id: 1 },
    'POST /api/leaderboard': { who: 'anyone', body: { levelId: 1, isim: 'Su', skor: 1, yildiz: 1 } },
    'GET /battle': { who: 'anyone' },
    'POST /battle/runs': { who: 'anyone', body: { grade: 1 } },
    'POST /battle/scores': { who: 'anyone', body: { ...unsent, inputs: unsent.inputs.slice(0, 3) } },
    'GET /battle/leaderboard': { who: 'anyone' },
    'DELETE /leaderboard-entries/{id}': { who: 'teacher', id: entry.id },
    'GET /enemy-table': { who: 'admin' },
    'GET /enemy-table/versions': { who: 'admin' },
    'PUT /enemy-table/draft': {
      who: 'admin',
      body: { revision, draft: playable },
      toMutate: { revision, draft: small },
    },
    'POST /enemy-table/publish': { who: 'admin', body: { revision: revision + 1, note: 'Not' } },
    'POST /enemy-table/rollback': { who: 'admin', body: { revision: revision + 2, version: 1 } },
    'GET /api/health': { who: 'anyone' },
    'POST /session': { who: 'anyone', body: { username: 'kimse', password: PASSWORD, remember: true } },
    'POST /links/inspect': { who: 'anyone', body: { token } },
    'POST /links/redeem': {
      who: 'anyone',
      body: { token: 'yok', password: PASSWORD, username: 'yeni', displayName: 'Yeni' },
    },
    'GET /board/runs/{id}/pupils': { who: 'board', id: game.id, code: game.code },
    'POST /games/teams': {
      who: 'owner',
      body: { classId: schoolClass.id, pupilIds: [schoolClass.pupils[0].id], teamCount: 1 },
    },
    'POST /board/open': { who: 'anyone', body: { code: game.code } },
    'POST /board/enter': { who: 'anyone', body: { code: game.code } },
    'POST /board/runs/{id}/inputs': {
      who: 'board',
      id: game.id,
      body: { from: 0, inputs, clockMs: 5 },
      code: game.code,
    },
    'GET /session': { who: 'teacher' },
    'PATCH /account': { who: 'teacher', body: { displayName: 'Ad' } },
    'PUT /account/password': { who: 'teacher', body: { currentPassword: PASSWORD, newPassword: PASSWORD } },
    'DELETE /account/other-sessions': { who: 'teacher' },
    'GET /sets': { who: 'teacher' },
    'POST /sets': { who: 'teacher', body: draftOf(['elma']) },
    'GET /battle/enemies': { who: 'teacher' },
    'GET /games': { who: 'teacher' },
    'GET /class-names': { who: 'teacher' },
    'GET /sets/{id}': { who: 'owner', id: set.id },
    'PUT /sets/{id}': { who: 'owner', id: set.id, body: { ...draftOf(['kiraz']), revision: 1 } },
    'POST /sets/{id}/questions': { who: 'owner', id: set.id, body: { questions: [question] } },
    'POST /sets/{id}/practice-code': { who: 'owner', id: set.id },
    'GET /sets/{id}/practice-code': { who: 'owner', id: set.id },
    'DELETE /sets/{id}/practice-code': { who: 'owner', id: set.id },
    'POST /sets/{id}/copy': { who: 'owner', id: set.id, body: { title: 'Kopya' } },
    'PUT /sets/{id}/sharing': { who: 'owner', id: set.id, body: { shared: false } },
    'POST /games': { who: 'owner', body: gameFrom(set.id) },
    'POST /corrections': {
      who: 'owner',
      body: { setId: set.id, questionId: game.setup.hands[0][0].questionId, revision: 1, accept: 'Alma' },
    },
    'DELETE /sets/{id}': { who: 'owner', id: set.id },
    'POST /sets/{id}/restore': { who: 'owner', id: set.id },
    'GET /games/{id}': { who: 'owner', id: game.id },
    'POST /games/{id}/code': { who: 'owner', id: game.id },
    'DELETE /games/{id}': { who: 'owner', id: game.id },
    'PUT /school': { who: 'admin', body: { publicUrl: 'http://okul.test' } },
    'GET /status': { who: 'admin' },
    'GET /changes': { who: 'admin' },
    'GET /backups': { who: 'admin' },
    'POST /backups': { who: 'admin' },
    'GET /backups/{id}': { who: 'admin', id: (await admin.call('POST', 'backups')).name },
    'GET /snapshot': {
      who: 'operator',
      client: school.stranger({ authorization: `Bearer ${school.get(OperatorKey).value}` }),
    },
    'GET /users': { who: 'admin' },
    'PATCH /users/{id}': { who: 'admin', id: userId, body: { disabled: false, role: 'teacher' } },
    'POST /users/{id}/reset-link': { who: 'admin', id: userId },
    'GET /invitations': { who: 'admin' },
    'POST /invitations': { who: 'admin', body: { displayName: 'Davetli' } },
    'DELETE /invitations/{id}': { who: 'admin', id: invitation.id },
    'DELETE /session': { who: 'teacher' },
  };
}

function requestFor(name, change = {}) {
  const [method, template] = name.split(' ');
  const { id, body, query = '' } = { ...routes[name], ...change };
  const path = template.startsWith('/api') ? template : template.slice(1);
  return [method, path.replace('{id}', id) + query, body];
}

const namesFor = (...whos) => Object.keys(routes).filter((name) => whos.includes(routes[name].who));

async function expectAll(client, names, expected, headers = {}) {
  expect(names.length).toBeGreaterThan(0);
  for (const name of names)
    expect([name, await client.outcome(...requestFor(name), headers)]).toEqual([name, expected]);
}

async function clientFor(name) {
  const { who, code, client } = routes[name];
  if (client) return client;
  if (who !== 'board') return { anyone: school.stranger(), admin, pupil }[who] ?? owner;
  const { token } = await school.stranger().call('POST', 'board/open', { code });
  return school.stranger({ authorization: `Bearer ${token}` });
}

beforeAll(async () => {
  await school.start();
  [admin, owner, colleague] = [await school.admin(), await school.teacher('sahibi'), await school.teacher()];
  routes = await describeRoutes();
  const { paths } = await school.stranger().call('GET', '/api/openapi.json');
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [
      `${method.toUpperCase()} ${path.replace('/api/v1', '')}`,
      operation,
    ]),
  );
});
afterAll(() => school.stop());

describe('who may call what', () => {
  it('is decided here for every route that the server has, and declared in its reference', () => {
    expect(operations.map(([name]) => name).sort()).toEqual(Object.keys(routes).sort());
    const declaredOpen = operations.filter(([, { security }]) => security.length === 0).map(([name]) => name);
    expect(declaredOpen.sort()).toEqual(namesFor('anyone').sort());
  });

  it('refuses a stranger', async () => {
    await expectAll(
      school.stranger(),
      namesFor('board', 'lesson', 'pupil', 'teacher', 'owner', 'admin', 'operator'),
      'not-signed-in',
    );
    await expectAll(school.stranger({ authorization: 'Bearer tahmin' }), namesFor('board'), 'not-found');
  });

  it("refuses another teacher, and an admin too, a teacher's records", async () => {
    for (const other of [colleague, admin]) {
      await expectAll(other, namesFor('owner'), 'not-found');
      await expectAll(other, namesFor('board', 'lesson', 'pupil', 'operator'), 'not-signed-in');
      for (const list of [
        'classes',
        'games',
        'rooms',
        'class-names',
        'sets?scope=mine',
        'sets?scope=school',
        'sets?scope=deleted',
      ]) {
        expect(await other.call('GET', list)).toEqual({ items: [], total: 0 });
      }
    }
  });

  it("refuses a pupil everything of a teacher's, and another pupil's work", async () => {
    await expectAll(pupil, namesFor('lesson', 'teacher', 'owner', 'admin', 'operator'), 'not-signed-in');
    await expectAll(school.stranger({ authorization: 'Bearer tahmin' }), namesFor('lesson', 'pupil'), 'not-signed-in');
    const hers = namesFor('pupil').filter((name) => routes[name].isHers);
    for (const name of hers) expect([name, await classmate.outcome(...requestFor(name))]).toEqual([name, 'not-found']);
  });

  it("refuses a teacher the admin's routes", () => expectAll(colleague, namesFor('admin'), 'forbidden'));

  it("refuses a change without the session's own CSRF token", async () => {
    const changes = namesFor('teacher', 'owner', 'admin').filter((name) => !name.startsWith('GET'));
    for (const token of ['', colleague.session.csrfToken]) {
      await expectAll(admin, changes, 'csrf-refused', { 'x-csrf-token': token });
    }
  });

  it('lets in whom it should, so the refusals above were not for a faulty request', async () => {
    for (const name of namesFor('board', 'lesson', 'pupil', 'teacher', 'owner', 'admin', 'operator')) {
      const { status } = await (await clientFor(name)).send(...requestFor(name));
      const [, { responses }] = operations.find(([documented]) => documented === name);
      expect([name, String(status)]).toEqual([name, Object.keys(responses)[0]]);
    }
  });
});

describe('no request gets a 500', () => {
  const AWKWARD = [
    null,
    '',
    ' ',
    '\u0000',
    'a\u0000b',
    '\ud800',
    '\u0301',
    '%',
    'x'.repeat(5000),
    -1,
    0.5,
    2 ** 31,
    1e308,
    true,
    [],
    [[]],
    {},
  ];
  const BROKEN_BODIES = [
    '',
    '{',
    'null',
    '7',
    '{"__proto__":{"role":"admin"}}',
    '['.repeat(100_000) + ']'.repeat(100_000),
  ];

  /** The value with each part of it, in turn, replaced by each awkward value. */
  const mutations = (value) => [
    ...AWKWARD,
    ...Object.entries(typeof value === 'object' && value !== null ? value : {}).flatMap(([key, part]) =>
      mutations(part).map((changed) => Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: changed })),
    ),
  ];

  async function expectNo500(name, changes) {
    const client = await clientFor(name);
    for (const change of changes) {
      const { status, body } = await client.send(...requestFor(name, change));
      const isSound = status < 400 || (status < 500 && typeof (body.code ?? body.hata) === 'string');
      expect({ name, change, status, isSound }).toMatchObject({ isSound: true });
    }
  }

  beforeAll(async () => {
    owner = await school.signIn('sahibi');
    routes = await describeRoutes();
  });

  it('whatever its body', async () => {
    const random = fc.sample(fc.jsonValue({ stringUnit: 'binary' }), { seed: 1, numRuns: 10 });
    for (const name of Object.keys(routes).filter((name) => routes[name].body)) {
      const bodies = [...mutations(routes[name].toMutate ?? routes[name].body), ...random].map((body) =>
        JSON.stringify(body),
      );
      await expectNo500(
        name,
        [...bodies, ...BROKEN_BODIES].map((body) => ({ body })),
      );
    }
  });

  it('whatever its id or query', async () => {
    const values = ['', '%00', '%ff', '%', '-1', '1e99', '99999999999999999999', "'", 'x'.repeat(300)];
    for (const name of Object.keys(routes).filter((name) => routes[name].id)) {
      await expectNo500(
        name,
        values.map((id) => ({ id })),
      );
    }
    for (const [name, { parameters }] of operations) {
      const keys = parameters.filter((parameter) => parameter.in === 'query').map((parameter) => parameter.name);
      const queries = keys.flatMap((key) =>
        [...values, `1&${key}=2`].map((value) => ({
          query: `?${['grade', 'levelId'].filter((needed) => needed !== key).join('=1&')}=1&${key}=${value}`,
        })),
      );
      if (queries.length > 0) await expectNo500(name, queries);
    }
  });

  it('whatever its cookies', async () => {
    for (const value of ['%00', '%', '.', 'a.b.c', '"']) {
      const cookie = ['session', 'sign-in', 'board', 'pupil', 'browser']
        .map((name) => `teneffus-${name}=${value}`)
        .join('; ');
      const client = school.stranger({ cookie });
      expect(await client.outcome('GET', 'session')).toBe('not-signed-in');
      expect(await client.outcome(...requestFor('POST /board/open'))).toBe(200);
      expect(await client.outcome(...requestFor('POST /pupil/session'))).toBe(200);
    }
  });

  it('and the log has no error in it', () => {
    expect(school.logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });
});
