import { request } from 'node:http';
import { seatClass } from '../testing/classes';
import type { Client } from '../testing/client';
import { LiveClient } from '../testing/live-client';
import { QuizRoom, RIGHT, WRONG } from '../testing/quiz-rooms';
import { TestSchool, WITH_ADMIN } from '../testing/test-school';
import { MODES } from './modes/modes';
import { RATE } from './sockets/connection';
import { MAX_MESSAGE_BYTES } from './sockets/live-sockets';

const school = new TestSchool();
let teacher: Client;

beforeAll(async () => {
  await school.start({ ...WITH_ADMIN, BASE_PATH: '/okul', PUBLIC_URL: 'http://okul.test/okul' });
  teacher = await school.teacher();
});
afterAll(() => school.stop());

const open = (settings?: object) => QuizRoom.open(school, teacher, settings);
const tryJoining = async (room: QuizRoom, as: object) => (await room.knock()).send({ type: 'join', as });

describe('joining by nickname', () => {
  it('seats a two-letter name, and refuses its look-alikes and rude ones', async () => {
    const room = await open();
    const su = await room.join('Su');
    await room.join('Işıl');

    expect(su.told.me).toEqual({ seat: 0, name: 'Su', team: null, largeText: false });
    expect(await tryJoining(room, { nickname: 'SU' })).toBe('name-taken');
    expect(await tryJoining(room, { nickname: 'lsil' })).toBe('name-taken');
    expect(await tryJoining(room, { nickname: 'salak' })).toBe('nickname-refused');
    expect(await tryJoining(room, {})).toBe('nickname-refused');
    await room.board.until(() => room.board.players.length === 2);
    expect(room.board.players.map(({ name, status }) => `${name} ${status}`)).toEqual(['Su online', 'Işıl online']);
    expect(room.board.told.invitation?.publicUrl).toBe('http://okul.test/okul');
  });

  it('gives one name to only one of those who ask for it at once', async () => {
    const room = await open();
    const devices = await Promise.all([1, 2, 3].map(() => room.knock()));
    const refusals = await Promise.all(devices.map((device) => device.send({ type: 'join', as: { nickname: 'Ada' } })));
    expect(refusals.sort()).toEqual(['name-taken', 'name-taken', undefined]);
  });

  it('plays over long polling', async () => {
    const room = await open();
    const ada = await room.knock('polling');
    await ada.send({ type: 'join', as: { nickname: 'Ada' } });
    await room.ask();
    expect(await room.answer(ada, RIGHT)).toBeUndefined();
    await ada.until(() => ada.view.outcome);
    expect(ada.view.tally.score).toBe(1000);
  });

  it('says so when the room is full, locked or over', async () => {
    const limit = jest.replaceProperty(MODES['quiz-show'].game, 'maxPlayers', 2);
    const room = await open();
    await room.join('Ada');
    await room.join('Can');
    limit.restore();
    expect((await room.knock()).told.door?.isFull).toBe(true);
    expect(await tryJoining(room, { nickname: 'Efe' })).toBe('full');

    await room.board.send({ type: 'remove', player: 1 });
    await room.board.send({ type: 'options', options: { isLocked: true } });
    expect(await tryJoining(room, { nickname: 'Efe' })).toBe('locked');
    await room.board.send({ type: 'options', options: { isLocked: false } });
    expect(await tryJoining(room, { nickname: 'Efe' })).toBeUndefined();
    await room.board.send({ type: 'end' });
    expect(await tryJoining(room, { nickname: 'Naz' })).toBe('over');
  });
});

describe('joining from a class list', () => {
  it('lets a pupil tap her name once, with her own settings', async () => {
    const { schoolClass } = await seatClass(teacher, 3);
    const [first] = schoolClass.pupils;
    const settings = { pace: 'double', largeText: true, fewerChoices: false };
    await school.db.query('UPDATE pupils SET settings = $1 WHERE id = $2', [settings, first.id]);
    const room = await open({ classId: schoolClass.id });
    const waiting = await room.knock();
    const [hers, usual] = [
      await room.join({ pupilId: first.id }),
      await room.join({ pupilId: schoolClass.pupils[1].id }),
    ];

    await waiting.until(() => waiting.told.door?.names[1].isTaken);
    expect(waiting.told.door?.names.map(({ isTaken }) => isTaken)).toEqual([true, true, false]);
    expect(hers.told.me).toMatchObject({ name: 'Öğrenci1', largeText: true });
    expect(await tryJoining(room, { pupilId: first.id })).toBe('name-taken');
    expect(await tryJoining(room, { nickname: 'Misafir' })).toBe('not-on-the-list');

    await room.ask();
    await Promise.all([hers, usual].map((pupil) => pupil.until(() => pupil.view.phase === 'asking')));
    expect([hers, usual].map(({ view }) => view.endsAtMs - view.opensAtMs)).toEqual([240_000, 120_000]);
    expect(JSON.stringify(room.board.players)).not.toMatch(/largeText|timeFactor/);
  });

  it("keeps the class's names from guests, and other classes' pupils out", async () => {
    const [{ schoolClass }, other] = [await seatClass(teacher, 2), await seatClass(teacher, 1)];
    const room = await open({ classId: schoolClass.id });
    await room.board.send({ type: 'options', options: { allowsNicknames: true } });

    expect(await tryJoining(room, { nickname: 'ogrenci2' })).toBe('name-taken');
    expect(await tryJoining(room, { pupilId: other.schoolClass.pupils[0].id })).toBe('not-on-the-list');
    expect(await tryJoining(room, { token: 'made-up' })).toBe('not-on-the-list');
    expect(await tryJoining(room, { nickname: 'Misafir' })).toBeUndefined();
  });

  it('gives a signed-in pupil her seat on whichever device she comes', async () => {
    const { schoolClass, cards } = await seatClass(teacher, 1);
    const room = await open({ classId: schoolClass.id });
    const tapped = await room.join({ pupilId: schoolClass.pupils[0].id });
    const { token } = await school.stranger().call('POST', 'pupil/session', { code: cards[0].code });

    expect((await room.join({ token })).told.me?.seat).toBe(0);
    await tapped.until(() => tapped.isClosed);
    expect(tapped.dismissal).toBe('elsewhere');
  });

  it("does not give a pupil's seat to a classmate who taps her name in a lab lesson", async () => {
    const { schoolClass } = await seatClass(teacher, 1);
    const pupilId = schoolClass.pupils[0].id;
    const room = await open({ classId: schoolClass.id });
    await room.join({ pupilId });
    const { lesson } = await teacher.call('POST', `classes/${schoolClass.id}/lesson`);
    const door = school.stranger({ authorization: `Bearer ${lesson.key}` });
    const { token } = await door.call('POST', 'lesson/session', { pupilId });

    expect(await tryJoining(room, { token })).toBe('name-taken');
  });
});

describe("the host's commands", () => {
  it('renames and removes a player, and hands out names', async () => {
    const room = await open();
    const [ada, can] = [await room.join('Ada'), await room.join('Can')];

    expect(await room.board.send({ type: 'rename', player: 0, name: 'can' })).toBe('name-taken');
    await room.board.send({ type: 'rename', player: 0, name: 'Adalet' });
    await ada.until(() => ada.told.me?.name === 'Adalet');

    await room.board.send({ type: 'remove', player: 1 });
    await can.until(() => can.isClosed);
    expect([can.dismissal, (await can.again()).dismissal]).toEqual(['removed', 'removed']);

    await room.board.send({ type: 'options', options: { generatesNames: true } });
    await ada.until(() => ada.told.me?.name !== 'Adalet');
    expect((await room.join('Kendi Adım')).told.me?.name).not.toBe('Kendi Adım');
  });

  it('forms even teams, and tells each player hers', async () => {
    const room = await open();
    const pupils = await Promise.all(['Ada', 'Can', 'Efe', 'Naz', 'Oya'].map((name) => room.join(name)));
    await room.board.send({ type: 'form-teams', count: 2 });
    await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.told.me?.team !== null)));

    expect(room.board.players.map(({ team }) => team).sort()).toEqual([0, 0, 0, 1, 1]);
    for (const { told } of pupils) expect(room.board.players[told.me.seat].team).toBe(told.me?.team);
  });

  it('gives a seat back on another device, with its score, even in a locked room', async () => {
    const room = await open();
    const ada = await room.join('Ada');
    await room.ask();
    await room.answer(ada, RIGHT);
    await room.reveal();
    await room.board.send({ type: 'options', options: { isLocked: true } });
    expect(await tryJoining(room, { seat: 0 })).toBe('name-taken');

    await room.board.send({ type: 'free', player: 0 });
    await ada.until(() => ada.told.me === null);
    expect(ada.told.door?.freed).toEqual([{ seat: 0, name: 'Ada' }]);
    expect(await ada.move({ question: 2, given: WRONG })).toBe('no-seat');
    expect((await room.join({ seat: 0 })).view.tally.score).toBe(1000);
  });
});

describe('bad input', () => {
  it('lets nobody in without the key', async () => {
    const { keys } = await open();
    const entry = { baseUrl: school.baseUrl, pin: keys.pin, key: keys.joinKey, secret: 'a-secret-of-her-own' };
    expect((await LiveClient.connect({ ...entry, key: 'guessed' })).dismissal).toBe('gone');
    expect((await LiveClient.connect({ ...entry, pin: '0' })).dismissal).toBe('gone');
    expect((await LiveClient.connect({ ...entry, secret: undefined })).dismissal).toBe('invalid');
  });

  it("refuses a pupil the host's commands, and an answer for another seat", async () => {
    const room = await open();
    const [ada, can] = [await room.join('Ada'), await room.join('Can')];
    for (const command of [
      { type: 'start' },
      { type: 'remove', player: 1 },
      { type: 'move', move: { type: 'start' } },
    ]) {
      expect(await ada.send(command)).toBe('invalid');
    }
    await room.ask();
    await ada.until(() => ada.view.phase === 'asking');
    await ada.send({ type: 'move', seat: 1, move: { question: ada.view.question?.number, given: WRONG } }, 'same');

    expect(await room.answer(can, RIGHT, 'same')).toBeUndefined();
    expect(await room.loggedMoves()).toEqual(['0:same', '1:same']);
  });

  it.each([
    ['no JSON', ['{'], 'invalid'],
    ['no command', ['[]'], 'invalid'],
    ['too much at once', ['x'.repeat(MAX_MESSAGE_BYTES + 1)], null],
    ['too many messages', new Array(5 * RATE.burst).fill('{"id":"a","type":"move"}'), 'flooding'],
  ])('drops a device that sends %s, and the room plays on', async (_, messages, dismissal) => {
    const room = await open();
    const [ada, can] = [await room.join('Ada'), await room.join('Can')];
    await room.ask();
    for (const message of messages) can.sendRaw(message);

    expect(await room.answer(ada, RIGHT)).toBeUndefined();
    await can.until(() => can.isClosed);
    if (can.dismissal) expect(can.dismissal).toBe(dismissal);
  });

  it('drops a device that has stopped reading', async () => {
    const room = await open();
    const url = `${school.baseUrl}/api/live/?room=${room.keys.pin}&EIO=4&transport=polling`;
    const { sid } = JSON.parse((await (await fetch(url)).text()).slice(1));
    const post = (message: object) =>
      fetch(`${url}&sid=${sid}`, { method: 'POST', body: `4${JSON.stringify(message)}` });
    await post({ type: 'hello', key: room.keys.joinKey, secret: 'a-secret-of-her-own' });
    await post({ type: 'join', id: 'a', as: { nickname: 'Ada' } });
    await room.board.until(() => room.board.players[0]?.status === 'online');

    for (let turn = 0; turn < 70; turn++) await room.board.send({ type: 'rename', player: 0, name: `Ada ${turn}` });
    expect(room.board.players[0].status).toBe('offline');
  });

  it('still answers an ordinary request that offers another protocol', async () => {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const status = await new Promise((resolve, reject) => {
      request(`${school.baseUrl}/api/health`, { headers, agent: false }, (response) =>
        resolve(response.resume().statusCode),
      )
        .on('error', reject)
        .end();
    });
    expect(status).toBe(200);
  });
});
