// Every pupil here is made up.
import { MAX_OPEN_ROOMS } from '@teneffus/contracts';
import { seatClass } from '../../testing/classes';
import { LiveClient } from '../../testing/live-client';
import { draftOf } from '../../testing/samples';
import { TestSchool } from '../../testing/test-school';

const school = new TestSchool();
const CAPITAL = { id: 'q0', type: 'text', prompt: 'Türkiye’nin başkenti?', answers: ['Ankara'] };
let admin, teacher, set, devices;

const openRoom = (settings = {}, by = teacher) =>
  by.call('POST', 'rooms', { mode: 'quiz-show', setId: set.id, questionCount: 1, speedPoints: false, ...settings });
const playersOf = async ({ id }, query = '') => (await teacher.call('GET', `rooms/${id}/players${query}`)).items;

async function connected(connecting) {
  devices.push(await connecting);
  return devices.at(-1);
}

/** Each player is who she joins as, and what she answers. The game is left at its podium. */
async function play(room, players) {
  const host = await connected(LiveClient.host(school.baseUrl, room));
  const seated = [];
  for (const [as] of players) seated.push(await connected(LiveClient.join(school.baseUrl, room, as)));
  await host.send({ type: 'start' });
  await host.press('next');
  for (const [seat, device] of seated.entries()) await device.move({ question: 1, given: players[seat][1] });
  await host.send({ type: 'end' });
  return { host, seated };
}

async function playAndClose(settings, players) {
  const room = await openRoom(settings);
  await play(room, players);
  await teacher.call('POST', `rooms/${room.id}/close`);
  return room;
}

beforeAll(async () => {
  await school.start();
  [admin, teacher] = [await school.admin(), await school.teacher()];
});
beforeEach(async () => {
  devices = [];
  set = await teacher.call('POST', 'sets', draftOf([], { title: 'Başkentler', questions: [CAPITAL] }));
});
afterEach(() => devices.forEach((device) => device.close()));
afterAll(() => school.stop());

describe('opening', () => {
  it('refuses a set that does not suit, a deleted set, a colleague’s class and an archived one', async () => {
    const outcome = (change) =>
      teacher.outcome('POST', 'rooms', { mode: 'quiz-show', setId: set.id, questionCount: 1, ...change });
    const empty = await teacher.call('POST', 'sets', draftOf([]));
    const { schoolClass: others } = await seatClass(admin, 1);
    const { schoolClass: left } = await seatClass(teacher, 1);
    await teacher.call('POST', 'classes/year-end', { classes: [{ id: left.id, from: left.name, to: null }] });

    expect(await outcome({ setId: empty.id })).toBe('not-enough-questions');
    expect(await outcome({ classId: others.id })).toBe('not-found');
    expect(await outcome({ classId: left.id })).toBe('class-archived');
    await teacher.call('DELETE', `sets/${set.id}`);
    expect(await outcome({})).toBe('set-deleted');
    expect(await teacher.call('GET', 'rooms')).toEqual({ items: [], total: 0 });
  });

  it('keeps a room apart from her prepared games', async () => {
    const { id } = await openRoom();
    expect(await teacher.call('GET', 'games?kinds=all')).toEqual({ items: [], total: 0 });
    expect(await teacher.outcome('GET', `games/${id}`)).toBe('not-found');
    expect(await teacher.outcome('POST', `games/${id}/code`)).toBe('not-found');
    expect(await teacher.outcome('DELETE', `games/${id}`)).toBe('not-found');
    expect(await teacher.outcome('GET', `rooms/${id}`)).toBe(200);
  });

  it('limits how many she has open, and pages them', async () => {
    const busy = await school.teacher();
    const request = { mode: 'candy-race', levelId: 1, seconds: 60 };
    const outcomes = await Promise.all(
      Array.from({ length: MAX_OPEN_ROOMS + 2 }, () => busy.outcome('POST', 'rooms', request)),
    );
    expect(outcomes.filter((outcome) => outcome !== 201)).toEqual(['too-many-rooms', 'too-many-rooms']);

    const { items, total } = await busy.call('GET', 'rooms?status=open&page=2&pageSize=3');
    expect([items.length, total]).toEqual([3, MAX_OPEN_ROOMS]);
    await busy.call('POST', `rooms/${items[0].id}/close`);
    expect((await busy.call('GET', 'rooms?status=past')).items).toMatchObject([
      { id: items[0].id, mode: 'candy-race', status: 'closed', pin: null },
    ]);
    expect(await busy.outcome('POST', 'rooms', request)).toBe(201);
  });
});

describe('results', () => {
  it('keep the standings, teams and mistakes of a closed room, whose codes stop working', async () => {
    const room = await openRoom({ teamCount: 2 });
    expect(await teacher.call('GET', `rooms/${room.id}`)).toMatchObject({ keys: room, status: 'ready', questions: [] });
    const answers = { Su: 'İstanbul', Can: 'ankara', Ada: 'İstanbul', Efe: 'İzmir' };
    const { seated } = await play(
      room,
      Object.entries(answers).map(([nickname, given]) => [{ nickname }, given]),
    );
    await teacher.call('POST', `rooms/${room.id}/close`);
    await seated[0].until(() => seated[0].isClosed);

    expect(await school.stranger().outcome('POST', 'join', { code: room.pin })).toBe('code-unknown');
    expect(await teacher.outcome('POST', `rooms/${room.id}/close`)).toBe(204);
    expect(await teacher.call('GET', `rooms/${room.id}`)).toMatchObject({
      ...{ title: 'Başkentler', status: 'finished', keys: null, pin: null, playerCount: 4, answered: 4, right: 1 },
      settings: { mode: 'quiz-show', setId: set.id, teamCount: 2, speedPoints: false },
      teams: [
        { team: 1, score: 500, rank: 1 },
        { team: 0, score: 0, rank: 2 },
      ],
      questions: [
        {
          answered: 4,
          right: 1,
          source: { content: { answers: ['Ankara'] } },
          mistake: { given: 'İstanbul', count: 2 },
        },
      ],
    });
    expect(await playersOf(room, '?pageSize=2')).toEqual([
      { seat: 1, name: 'Can', team: 1, score: 1000, rank: 1, answered: 1, right: 1 },
      { seat: 0, name: 'Su', team: 0, score: 0, rank: 2, answered: 1, right: 0 },
    ]);
  });

  it('feed the class’s and the pupil’s reports, follow a corrected key, and go with the room', async () => {
    const { schoolClass } = await seatClass(teacher, 2);
    const [first, second] = schoolClass.pupils.map(({ id }) => ({ pupilId: id }));
    const players = [
      [first, 'Ankara'],
      [second, 'Angora'],
    ];
    const room = await playAndClose({ classId: schoolClass.id }, players);
    const tallies = async () => {
      const paths = [`classes/${schoolClass.id}/report`, `pupils/${second.pupilId}/report`, `rooms/${room.id}`];
      const reports = await Promise.all(paths.map((path) => teacher.call('GET', path)));
      return reports.map(({ right, answered }) => `${right}/${answered}`);
    };
    expect(await tallies()).toEqual(['1/2', '0/1', '1/2']);

    await teacher.call('POST', 'corrections', { setId: set.id, questionId: 'q0', revision: 1, accept: 'Angora' });
    expect(await tallies()).toEqual(['2/2', '1/1', '2/2']);
    const { questions } = await teacher.call('GET', `rooms/${room.id}`);
    expect(questions).toMatchObject([{ mistake: null, source: { content: { answers: ['Ankara', 'Angora'] } } }]);

    await teacher.call('DELETE', `rooms/${room.id}`);
    expect(await teacher.call('GET', `classes/${schoolClass.id}/report`)).toMatchObject({ answered: 0 });
  });

  it('are judged by the key that a colleague has corrected for their class', async () => {
    const { schoolClass } = await seatClass(teacher, 1);
    await teacher.call('PUT', `classes/${schoolClass.id}/sharing`, { userId: admin.session.user.id, teaches: true });
    const players = [[{ pupilId: schoolClass.pupils[0].id }, 'Angora']];
    const before = await playAndClose({ classId: schoolClass.id }, players);
    await admin.call('POST', 'corrections', { setId: set.id, questionId: 'q0', revision: 1, accept: 'Angora' });
    const after = await playAndClose({ classId: schoolClass.id }, players);

    expect(await playersOf(before)).toMatchObject([{ name: 'Öğrenci1 Uydurma', score: 0, right: 1 }]);
    expect(await playersOf(after)).toMatchObject([{ score: 1000, right: 1 }]);

    await teacher.call('PUT', `classes/${schoolClass.id}/sharing`, { userId: teacher.session.user.id, teaches: false });
    expect(await playersOf(after)).toMatchObject([{ name: null, score: 1000 }]);
    expect(await teacher.call('GET', `rooms/${after.id}`)).toMatchObject({ classId: null });
  });
});

describe('privacy', () => {
  it('exports a pupil’s room, and erases her from it while it is open', async () => {
    const { schoolClass } = await seatClass(teacher, 2);
    const [classmate, her] = schoolClass.pupils.map(({ id }) => ({ pupilId: id }));
    const earlier = await playAndClose({ classId: schoolClass.id, teamCount: 2 }, [[her, 'Ankara']]);
    const room = await openRoom({ classId: schoolClass.id });
    const host = await connected(LiveClient.host(school.baseUrl, room));
    await connected(LiveClient.join(school.baseUrl, room, classmate));
    const device = await connected(LiveClient.join(school.baseUrl, room, her));
    await host.send({ type: 'rename', player: 1, name: 'Zülfiş' });

    expect(await admin.call('GET', `privacy/pupils/${her.pupilId}`)).toMatchObject({
      games: [{ game: 'quiz-show', onBoard: false, score: 1000 }, { alias: 'Zülfiş' }],
      answers: [{ game: 'quiz-show', question: CAPITAL.prompt, given: 'Ankara', wasRight: true }],
    });

    await admin.call('DELETE', `privacy/pupils/${her.pupilId}`);
    await device.until(() => device.isClosed);
    const [herAgain, hostAgain] = [await connected(device.again()), await connected(host.again())];
    expect(herAgain.told.me).toBeNull();
    expect(hostAgain.players[0].name).toBe('Öğrenci1');
    expect([...herAgain.received, ...hostAgain.received].join()).not.toMatch(/Zülfiş|Öğrenci2/);
    expect(await school.db.query(`SELECT FROM seats WHERE name = 'Zülfiş'`)).toEqual([]);
    expect(await playersOf(earlier)).toMatchObject([{ name: null, score: 1000 }]);
  });

  it('forgets the pupils and the nicknames of a room that is past keeping', async () => {
    const { schoolClass } = await seatClass(teacher, 1);
    const listed = await playAndClose({ classId: schoolClass.id }, [[{ pupilId: schoolClass.pupils[0].id }, 'Ankara']]);
    const [old, recent] = [
      await playAndClose({}, [[{ nickname: 'Su' }, 'Ankara']]),
      await playAndClose({}, [[{ nickname: 'Su' }, 'Ankara']]),
    ];
    const longAgo = [new Date('2020-01-01'), [listed.id, old.id]];
    await school.db.query('UPDATE runs SET last_played_at = $1 WHERE id = ANY($2)', longAgo);
    await school.db.query('UPDATE answers SET answered_at = $1 WHERE run_id = ANY($2)', longAgo);

    expect(await admin.call('GET', 'privacy/expiry?months=12')).toMatchObject({ pupils: 1, answers: 1, nicknames: 1 });
    await admin.call('PUT', 'privacy/retention', { months: 12 });
    const players = await Promise.all([listed, old, recent].map((room) => playersOf(room)));
    expect(players.flat().map(({ name, score }) => [name, score])).toEqual([
      [null, 1000],
      [null, 1000],
      ['Su', 1000],
    ]);
  });
});
