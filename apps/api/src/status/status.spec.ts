import { serverStatusSchema } from '@teneffus/contracts';
import { ChangeLog1798700000000 } from '../database/migrations/1798700000000-change-log';
import { seatClass } from '../testing/classes';
import { QuizRoom } from '../testing/quiz-rooms';
import { draftOf } from '../testing/samples';
import { SERVER_URL } from '../testing/test-database';
import { PASSWORD, TestSchool } from '../testing/test-school';

const school = new TestSchool();
let admin;

beforeAll(async () => {
  await school.start();
  admin = await school.admin();
});
afterAll(() => school.stop());

async function logOf(work) {
  const { total: before } = await admin.call('GET', 'changes');
  await work();
  const { items, total } = await admin.call('GET', 'changes?pageSize=100');
  return items
    .slice(0, total - before)
    .map(({ actor, kind, subject }) => [actor?.username, kind, subject])
    .reverse();
}

it('tells an admin how the server is doing, and of open rooms without a way into them', async () => {
  const teacher = await school.teacher(undefined, 'Fen öğretmeni');
  const room = await QuizRoom.open(school, teacher);
  await Promise.all([room.join('Su'), room.join('Ada')]);
  await admin.call('PUT', 'school', { publicUrl: 'http://okul.test' });

  const status = await admin.call('GET', 'status');
  expect(serverStatusSchema.parse(status)).toEqual(status);
  expect(status).toMatchObject({
    version: '0.0.0',
    publicUrl: 'http://okul.test',
    database: { kind: SERVER_URL ? 'server' : 'embedded' },
    rooms: [{ mode: 'quiz-show', teacher: 'Fen öğretmeni', playerCount: 2 }],
  });
  expect(status.now > status.startedAt).toBe(true);
  expect(status.database.bytes).toBeGreaterThan(5e6);
  expect(status.disk.totalBytes).toBeGreaterThan(status.disk.freeBytes);

  await teacher.call('POST', `rooms/${room.keys.id}/close`);
  expect((await admin.call('GET', 'status')).rooms).toEqual([]);
});

describe('the log', () => {
  it('begins with the admin whom the settings made', async () => {
    const { items } = await admin.call('GET', 'changes');
    expect(items.at(-1)).toMatchObject({ actor: null, kind: 'account-created', subject: 'yonetici' });
  });

  it('follows an account through its life', async () => {
    const log = await logOf(async () => {
      const teacher = await school.teacher('fen', 'Fen');
      const path = `users/${teacher.session.user.id}`;
      await teacher.call('PUT', 'account/password', { currentPassword: PASSWORD, newPassword: `${PASSWORD}!` });
      const { token } = await admin.call('POST', `${path}/reset-link`);
      await teacher.call('POST', 'links/redeem', { token, password: PASSWORD });
      await teacher.call('PATCH', 'account', { displayName: 'Fizik' });
      for (const change of [{ role: 'admin' }, { role: 'teacher' }, { disabled: true }, { disabled: false }]) {
        await admin.call('PATCH', path, change);
      }
      await admin.call('POST', 'invitations', { displayName: 'Müzik' });
      await admin.call('DELETE', `invitations/${(await admin.call('GET', 'invitations')).items[0].id}`);
    });
    expect(log).toEqual([
      ['yonetici', 'invited', 'Fen'],
      ['fen', 'account-created', 'Fen (fen)'],
      ['fen', 'password-changed', 'Fen (fen)'],
      ['yonetici', 'reset-link-made', 'Fen (fen)'],
      ['fen', 'password-reset', 'Fen (fen)'],
      ['fen', 'account-renamed', 'Fen → Fizik'],
      ...['made-admin', 'made-teacher', 'account-disabled', 'account-enabled'].map((kind) => [
        'yonetici',
        kind,
        'Fizik (fen)',
      ]),
      ['yonetici', 'invited', 'Müzik'],
      ['yonetici', 'invitation-withdrawn', 'Müzik'],
    ]);
  });

  it("has what was published, and an erasure without the pupil's name", async () => {
    const log = await logOf(async () => {
      for (const content of ['enemy-table', 'level-pack']) {
        const { revision } = await admin.call('GET', content);
        await admin.call('POST', `${content}/rollback`, { revision, version: 1 });
      }
      const { id } = await admin.call('POST', 'sets', draftOf(['elma']));
      for (const shared of [true, true, false]) await admin.call('PUT', `sets/${id}/sharing`, { shared });
      await admin.call('DELETE', `privacy/pupils/${(await seatClass(admin, 1)).schoolClass.pupils[0].id}`);
    });
    expect(log.map((line) => line.slice(1))).toEqual([
      ['enemies-published', '2'],
      ['levels-published', '2'],
      ['set-shared', 'Haftanın kelimeleri'],
      ['set-unshared', 'Haftanın kelimeleri'],
      ['pupil-erased', ''],
    ]);
  });

  it('has nothing of a change that was refused, or changed nothing', async () => {
    const path = `users/${admin.session.user.id}`;
    const log = await logOf(async () => {
      expect(await admin.outcome('PATCH', path, { role: 'teacher' })).toBe('last-admin');
      await admin.call('PATCH', path, { role: 'admin', disabled: false });
    });
    expect(log).toEqual([]);
  });

  it('takes over the publications from before it was kept', async () => {
    await school.db.transaction(async ({ queryRunner }) => {
      await new ChangeLog1798700000000().down(queryRunner);
      await new ChangeLog1798700000000().up(queryRunner);
    });
    const { items } = await admin.call('GET', 'changes');
    expect(items.map(({ kind }) => kind)).toEqual(['levels-published', 'enemies-published']);
  });
});
