import { USUAL_SETTINGS } from '@teneffus/contracts';
import { schoolTimeZone } from '../school/calendar';
import { seatClass } from '../testing/classes';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let admin, teacher, colleague;

const idOf = (client) => client.session.user.id;
const namesOf = async (client, path = 'classes') => (await client.call('GET', path)).items.map(({ name }) => name);
const make = (client, name) => client.call('POST', 'classes', { name });
const move = ({ id, name }, to) => ({ id, from: name, to });

beforeAll(async () => {
  await school.start();
  admin = await school.admin();
});
beforeEach(async () => {
  [teacher, colleague] = [await school.teacher(), await school.teacher()];
});
afterAll(() => school.stop());

describe('a class', () => {
  it("takes a new name, aim and leaderboard switch, but not another class's name however it is spelt", async () => {
    await make(colleague, '1/A');
    const path = `classes/${(await make(teacher, '1/B')).id}`;
    expect(await teacher.call('PATCH', path, {})).toMatchObject({ name: '1/B', aim: 85, showsLeaderboard: true });
    await teacher.call('PATCH', path, { name: '1-b', aim: 70 });
    await teacher.call('PATCH', path, { showsLeaderboard: false });
    expect(await teacher.outcome('PATCH', path, { name: '1 a', aim: 60 })).toBe('class-name-taken');
    expect(await teacher.outcome('PATCH', path, { aim: 100 })).toBe('invalid-request');
    expect(await teacher.call('GET', path)).toMatchObject({ name: '1-b', aim: 70, showsLeaderboard: false });
  });

  it('is deleted only if it has no pupil, not even one who has left', async () => {
    const { schoolClass } = await seatClass(teacher, 1);
    await teacher.call('PATCH', `pupils/${schoolClass.pupils[0].id}`, { hasLeft: true });
    expect(await teacher.outcome('DELETE', `classes/${schoolClass.id}`)).toBe('class-not-empty');
    await teacher.call('DELETE', `classes/${(await make(teacher, 'Boş')).id}`);
    expect(await namesOf(teacher)).toEqual([schoolClass.name]);
  });
});

describe('a pupil', () => {
  it("cannot be given a classmate's number, with or without leading zeros", async () => {
    const { schoolClass } = await seatClass(teacher, 2);
    const add = (number) => ['POST', `classes/${schoolClass.id}/pupils`, { number, firstName: 'Su', lastName: '' }];
    expect(await teacher.outcome(...add('002'))).toBe('number-taken');
    expect(await teacher.outcome('PATCH', `pupils/${schoolClass.pupils[0].id}`, { number: '2' })).toBe('number-taken');
    const { pupils } = await teacher.call(...add('017'));
    expect(pupils.map(({ number }) => number)).toEqual(['1', '2', '017']);
  });

  it('gets her own settings on her device, and keeps her name', async () => {
    const { schoolClass, cards } = await seatClass(teacher, 2);
    const settings = { pace: 'off', largeText: true, fewerChoices: true };
    await teacher.call('PATCH', `pupils/${schoolClass.pupils[0].id}`, { settings });
    const sessionOf = async ({ code }) => (await school.pupil(code)).call('GET', 'pupil/session');
    expect(await sessionOf(cards[0])).toMatchObject({ firstName: 'Öğrenci1', settings });
    expect((await sessionOf(cards[1])).settings).toEqual(USUAL_SETTINGS);
  });

  it('is signed out when she leaves, and comes back with the same card once her number is free', async () => {
    const { schoolClass, cards } = await seatClass(teacher, 1);
    const path = `pupils/${schoolClass.pupils[0].id}`;
    const device = await school.pupil(cards[0].code);
    await teacher.call('PATCH', path, { hasLeft: true });
    expect(await teacher.call('PATCH', path, { lastName: 'Ak' })).toMatchObject({ pupilCount: 0 });
    await teacher.call('POST', `classes/${schoolClass.id}/pupils`, { number: '1', firstName: 'Yeni', lastName: '' });

    expect(await teacher.outcome('PATCH', path, { hasLeft: false })).toBe('number-taken');
    expect(await teacher.call('PATCH', path, { hasLeft: false, number: '9' })).toMatchObject({ pupilCount: 2 });
    expect(await device.outcome('GET', 'pupil/session')).toBe('not-signed-in');
    expect(await (await school.pupil(cards[0].code)).outcome('GET', 'pupil/session')).toBe(200);
  });

  it("moves only between her teacher's classes, and only if all who go with her can", async () => {
    const { schoolClass: from, cards } = await seatClass(teacher, 3);
    const { schoolClass: to } = await seatClass(teacher, 1);
    const { schoolClass: foreign } = await seatClass(colleague, 1);
    const moving = (pupils, { id }) =>
      teacher.outcome('POST', `classes/${from.id}/moves`, { pupilIds: pupils.map((pupil) => pupil.id), toClassId: id });
    const device = await school.pupil(cards[1].code);

    expect(await moving(from.pupils, to)).toBe('number-taken');
    expect(await moving(from.pupils.slice(1), foreign)).toBe('not-found');
    expect(await moving([from.pupils[1], foreign.pupils[0]], to)).toBe('not-found');
    expect((await teacher.call('GET', `classes/${from.id}`)).pupilCount).toBe(3);

    expect(await moving(from.pupils.slice(1), to)).toBe(200);
    expect((await teacher.call('GET', `classes/${to.id}`)).pupils).toEqual([...to.pupils, ...from.pupils.slice(1)]);
    expect((await device.call('GET', 'pupil/session')).className).toBe(to.name);
  });
});

describe('sharing', () => {
  const set = (by, path, user, teaches) => by.outcome('PUT', `${path}/sharing`, { userId: idOf(user), teaches });

  it('makes the teachers equals, and keeps the last one', async () => {
    const path = `classes/${(await make(teacher, '2/A')).id}`;
    expect(await set(teacher, path, teacher, false)).toBe('last-teacher');
    expect([await set(teacher, path, colleague, true), await set(teacher, path, colleague, true)]).toEqual([204, 204]);
    expect(await set(colleague, path, teacher, false)).toBe(204);
    expect([await namesOf(teacher), await namesOf(colleague)]).toEqual([[], ['2/A']]);
  });

  it('does not count a disabled teacher, whose class an admin can give away without seeing its pupils', async () => {
    const { schoolClass } = await seatClass(teacher, 1);
    const path = `classes/${schoolClass.id}`;
    await admin.call('PATCH', `users/${idOf(teacher)}`, { disabled: true });
    const listed = await admin.call('GET', 'school/classes?pageSize=100');
    expect(listed.items.find(({ id }) => id === schoolClass.id).teachers).toMatchObject([{ disabled: true }]);
    expect(JSON.stringify(listed)).not.toContain('Uydurma');

    expect(await set(admin, `school/${path}`, colleague, true)).toBe(204);
    expect((await colleague.call('GET', path)).pupils).toEqual(schoolClass.pupils);
    expect(await set(colleague, path, colleague, false)).toBe('last-teacher');
    expect(await set(colleague, path, teacher, true)).toBe('not-found');
    const offered = (await colleague.call('GET', 'colleagues?pageSize=100')).items.map(({ id }) => id);
    expect([offered.includes(idOf(admin)), offered.includes(idOf(teacher))]).toEqual([true, false]);
  });
});

describe("the year's end", () => {
  it('moves classes into the names that others give up, and only once', async () => {
    const [six, seven, eight] = [await make(teacher, '6/K'), await make(teacher, '7/K'), await make(teacher, '8/K')];
    const classes = [move(six, '7/K'), move(seven, '8/K'), move(eight, null)];
    await teacher.call('POST', 'classes/year-end', { classes });
    expect(await teacher.outcome('POST', 'classes/year-end', { classes })).toBe('class-changed');
    expect((await teacher.call('GET', 'classes')).items).toMatchObject([
      { id: six.id, name: '7/K', movedUpAt: expect.any(String) },
      { id: seven.id, name: '8/K' },
    ]);
    expect((await teacher.call('GET', 'classes?scope=archived')).items).toMatchObject([{ id: eight.id }]);

    expect(await teacher.outcome('POST', `classes/${eight.id}/restore`, {})).toBe('class-name-taken');
    await teacher.call('POST', `classes/${eight.id}/restore`, { name: '8/K eski' });
    expect(await namesOf(teacher)).toEqual(['7/K', '8/K', '8/K eski']);
  });

  it("changes nothing when a colleague's class is in the way, which an admin can move at the same time", async () => {
    const [one, two, three] = [await make(teacher, '1/M'), await make(teacher, '2/N'), await make(colleague, '3/N')];
    const hers = [move(one, '2/M'), move(two, '3-n')];
    expect((await teacher.send('POST', 'classes/year-end', { classes: hers })).body).toMatchObject({
      code: 'class-name-taken',
      issues: [{ path: 'classes.1.to' }],
    });
    const classes = [...hers, move(three, '4/N')];
    expect(await teacher.outcome('POST', 'classes/year-end', { classes })).toBe('not-found');
    expect(await namesOf(teacher)).toEqual(['1/M', '2/N']);

    await admin.call('POST', 'school/year-end', { classes });
    expect([await namesOf(teacher), await namesOf(colleague)]).toEqual([['2/M', '3-n'], ['4/N']]);
  });

  it('leaves an archived class to be read, and not changed or signed in to', async () => {
    const { schoolClass, cards } = await seatClass(teacher, 1);
    const { schoolClass: other } = await seatClass(teacher, 2);
    const path = `classes/${schoolClass.id}`;
    const device = await school.pupil(cards[0].code);
    await teacher.call('POST', 'classes/year-end', { classes: [move(schoolClass, null)] });

    for (const request of [
      ['PATCH', path, { aim: 60 }],
      ['PATCH', `pupils/${schoolClass.pupils[0].id}`, { hasLeft: true }],
      ['POST', `${path}/pupils`, { number: '', firstName: 'Su', lastName: '' }],
      ['POST', `classes/${other.id}/moves`, { pupilIds: [other.pupils[1].id], toClassId: schoolClass.id }],
    ]) {
      expect(await teacher.outcome(...request)).toBe('class-archived');
    }
    expect(await teacher.call('GET', path)).toMatchObject({ isArchived: true, pupils: schoolClass.pupils });
    expect(await device.outcome('GET', 'pupil/session')).toBe('not-signed-in');
  });
});

it("takes as the school's time zone only a name that queries and code read alike", async () => {
  const setZone = (timeZone) => admin.outcome('PUT', 'school/time-zone', { timeZone });
  for (const zone of ['Europe/Ankara', '+03:00', 'Factory']) expect(await setZone(zone)).toBe('invalid-request');
  expect(await setZone('Europe/Berlin')).toBe(200);
  await admin.call('PUT', 'school', { publicUrl: 'http://okul.test' });
  expect(await teacher.call('GET', 'school/time-zone')).toEqual({ timeZone: 'Europe/Berlin' });
  expect(await schoolTimeZone(school.db.manager)).toBe('Europe/Berlin');
});
