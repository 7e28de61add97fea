// Every pupil here is made up.
import type { Card, ClassDetail, ClassSummary, ImportRoster, Page, RosterPlan } from '@teneffus/contracts';
import type { Client } from '../testing/client';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher: Client;
let grade = 0;
let [a, b] = ['', ''];

beforeAll(async () => {
  await school.start();
});
afterAll(() => school.stop());
beforeEach(async () => {
  teacher = await school.teacher();
  grade++;
  [a, b] = [`${grade}/A`, `${grade}/B`];
});

function pupilOf(line: string) {
  const [, number = '', firstName = '', lastName = ''] = /^(\d*) ?(.+) (\S+)$/.exec(line) ?? [];
  return { number, firstName, lastName };
}

async function send(lists: Record<string, string[]>, rest: Partial<ImportRoster> = {}, sender = teacher) {
  const classes = Object.entries(lists).map(([name, lines]) => ({ name, pupils: lines.map(pupilOf) }));
  return (await sender.call<RosterPlan>('POST', 'rosters', { dryRun: false, classes, ...rest })).classes;
}

/** Each stored pupil's id, by a line such as `5/A 17 Su Ak`. */
async function stored(): Promise<Record<string, string>> {
  const { items } = await teacher.call<Page<ClassSummary>>('GET', 'classes');
  const classes = await Promise.all(items.map(({ id }) => teacher.call<ClassDetail>('GET', `classes/${id}`)));
  return Object.fromEntries(
    classes.flatMap(({ name, pupils }) =>
      pupils.map(({ id, number, firstName, lastName, hasLeft }) => [
        [name.slice(-1), number, firstName, lastName, hasLeft && '(left)'].filter(Boolean).join(' '),
        id,
      ]),
    ),
  );
}

it('changes nothing in a dry run, and then does what it told', async () => {
  const lists = { [a]: ['017 Su Ak', '18 Su Ak'], [b]: ['Efe Öz'] };
  const told = await send(lists, { dryRun: true });
  expect(await stored()).toEqual({});
  expect((await send(lists)).map((plan) => ({ ...plan, classId: null }))).toEqual(told);
  expect(Object.keys(await stored())).toEqual(['A 017 Su Ak', 'A 18 Su Ak', 'B Efe Öz']);
  expect(await send(lists)).toMatchObject([
    { unchanged: 2, changes: [] },
    { unchanged: 1, changes: [] },
  ]);
});

it('keeps a pupil whose name or number is written anew', async () => {
  await send({ [a]: ['017 Su Ak', '2 Ayşe Şahin', '3 Mehmet Kaya', '4 Efe Öz', 'ALİ IŞIK', '6 Can Er'] });
  const before = Object.values(await stored());
  await send({ [`${grade}-a`]: ['17 Su Ak', '2 Ayşe Nur Şahin', '3 Mehmed Kaya', 'Efe Öz', '5 Ali Işık', '9 Can Er'] });
  const after = await stored();
  expect(Object.keys(after)).toEqual([
    'A 2 Ayşe Nur Şahin',
    'A 3 Mehmed Kaya',
    'A 4 Efe Öz',
    'A 5 Ali Işık',
    'A 9 Can Er',
    'A 017 Su Ak',
  ]);
  expect(Object.values(after).sort()).toEqual(before.sort());
});

it('follows the names when the numbers have shifted', async () => {
  await send({ [a]: ['1 Ece Ak', '2 Su Öz'] });
  const before = await stored();
  await send({ [a]: ['1 Ali Er', '2 Ece Ak', '3 Su Öz'] });
  expect(await stored()).toMatchObject({ 'A 2 Ece Ak': before['A 1 Ece Ak'], 'A 3 Su Öz': before['A 2 Su Öz'] });
});

it('moves a pupil from another of her classes, but not a namesake, nor one that she holds back', async () => {
  await send({ [a]: ['1 Su Ak', '2 Can Er', '3 Efe Öz', '4 Ece Ay'] });
  const before = await stored();
  const verdicts = [{ pupilId: before['A 4 Ece Ay'] ?? '', isSame: false }];
  const [plan] = await send({ [b]: ['1 Su Ak', '9 Can Er', 'Efe Öz', '4 Ece Ay'] }, { verdicts });
  expect(plan?.changes.map(({ kind, stored }) => [kind, stored?.className])).toEqual([
    ['moved', a],
    ['added', undefined],
    ['added', a],
    ['added', a],
  ]);
  const { 'A 1 Su Ak': moved, ...stayed } = before;
  expect(await stored()).toMatchObject({ ...stayed, 'B 1 Su Ak': moved });
});

it('marks an unlisted pupil as left only when told to, and takes her back', async () => {
  const [plan] = await send({ [a]: ['1 Su Ak', '2 Can Er'] });
  const { 'A 2 Can Er': id = '', 'A 1 Su Ak': listed = '' } = await stored();
  const { items: cards } = await teacher.call<Page<Card>>('GET', `classes/${plan?.classId ?? ''}/cards`);
  const device = await school.pupil(cards[1]?.code ?? '');

  expect(await send({ [a]: ['1 Su Ak'] })).toMatchObject([{ unlisted: [{ id, leaves: false }] }]);
  expect(await device.outcome('GET', 'pupil/session')).toBe(200);
  await send({ [a]: ['1 Su Ak'] }, { leaving: [id, listed] });
  expect(await stored()).toEqual({ 'A 1 Su Ak': listed, 'A 2 Can Er (left)': id });
  expect((await device.send('GET', 'pupil/session')).status).toBe(401);
  expect(await send({ [a]: ['1 Su Ak', '2 Can Er'] })).toMatchObject([
    { changes: [{ kind: 'returned', stored: { id } }] },
  ]);
});

it("gives a former child's results to the new holder of her number only on the teacher's word", async () => {
  await send({ [a]: ['1 Su Ak', '2 Can Er'] });
  const { 'A 1 Su Ak': former, 'A 2 Can Er': renamed = '' } = await stored();
  const [plan] = await send({ [a]: ['1 Efe Ak', '2 Can Demir'] }, { verdicts: [{ pupilId: renamed, isSame: true }] });
  expect(plan).toMatchObject({
    changes: [{ kind: 'added', stored: { id: former } }, { kind: 'updated' }],
    unlisted: [{ id: former, losesNumber: true }],
  });
  expect(await stored()).toEqual({
    'A 1 Efe Ak': expect.any(String) as string,
    'A 2 Can Demir': renamed,
    'A Su Ak': former,
  });
});

it("refuses another teacher's class, a repeated number and a class too large, each alone", async () => {
  const colleague = await school.teacher();
  const [hers] = await send({ [a]: ['1 Gizli Kal'] }, {}, colleague);
  const crowd = Array.from({ length: 201 }, (_, at) => `${at + 100} Su Ak`);
  const plans = await send({ [a]: ['2 Su Ak'], [b]: ['1 Gizli Kal'], Çift: ['7 Su Ak', '07 Efe Ak'], Dolu: crowd });
  expect(plans.map(({ refusal }) => refusal)).toEqual(['not-hers', null, 'number-taken', 'class-full']);
  expect(plans[0]).toMatchObject({ classId: null, unlisted: [] });
  expect(Object.keys(await stored())).toEqual(['B 1 Gizli Kal']);
  expect(await colleague.call('GET', `classes/${hers?.classId ?? ''}`)).toMatchObject({ pupilCount: 1 });
});

it.each([{ number: '12345678950' }, { gender: 'Kız' }])('takes no pupil with %j', async (extra) => {
  const classes = [{ name: a, pupils: [{ ...pupilOf('1 Su Ak'), ...extra }] }];
  const { body } = await teacher.send('POST', 'rosters', { dryRun: false, classes });
  expect(body.code).toBe('invalid-request');
  expect(JSON.stringify(body)).not.toMatch(/12345678950|Kız/);
});
