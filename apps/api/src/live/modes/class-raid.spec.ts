import type { RoomKeys, SetSummary } from '@teneffus/contracts';
import { HOST, Table } from '@teneffus/engine';
import type { RaidBoardView, RaidPupilView } from '@teneffus/games/combat/raid';
import { itemOfFact } from '@teneffus/questions/learner';
import { EnemyTables } from '../../battle/enemy-tables';
import { AbilityRow, MemoryRow } from '../../learning/learning.entities';
import { seatClass } from '../../testing/classes';
import type { Client } from '../../testing/client';
import { LiveClient } from '../../testing/live-client';
import { draftOf } from '../../testing/samples';
import { TestSchool, WITH_ADMIN } from '../../testing/test-school';
import { CLASS_RAID } from './class-raid';
import { loadRecord } from './class-raid-records';

const school = new TestSchool();
let teacher: Client;

beforeAll(async () => {
  await school.start(WITH_ADMIN);
  teacher = await school.teacher();
});
afterAll(() => school.stop());

describe('a class raid', () => {
  it('judges on the server, and sends a key only to the pupil who has missed it', async () => {
    const questions = [{ id: 'q', type: 'text' as const, prompt: 'Başkent?', answers: ['Ankara'] }];
    const { id: setId } = await teacher.call<SetSummary>('POST', 'sets', draftOf([], { questions }));
    const keys = await teacher.call<RoomKeys>('POST', 'rooms', { mode: 'class-raid', setId, pace: 'off' });
    const board = await LiveClient.host<RaidBoardView>(school.baseUrl, keys);
    const ada = await LiveClient.join<RaidPupilView>(school.baseUrl, keys, { nickname: 'Ada' });
    const can = await LiveClient.join<RaidPupilView>(school.baseUrl, keys, { nickname: 'Can' });
    await board.send({ type: 'start' });
    await board.press('next');
    await Promise.all([ada, can].map((pupil) => pupil.until(() => pupil.view.turn.kind === 'question')));

    expect(await can.move({ type: 'answered', number: 1, given: 'Van', right: true })).toBe('invalid');
    expect(await can.move({ type: 'rally' })).toBe('invalid');
    expect(await ada.move({ type: 'answer', number: 1, given: 'ANKARA' })).toBeUndefined();
    expect(await ada.move({ type: 'answer', number: 1, given: 'Van' })).toBeDefined();
    expect(can.received.join()).not.toMatch(/ankara/i);
    await can.move({ type: 'answer', number: 1, given: 'Van' });
    await board.send({ type: 'end' });

    expect(board.view.summary).toMatchObject({ hits: 1, score: 21 });
    expect(can.received.join()).toContain('Ankara');
    expect([...ada.received, ...board.received].join()).not.toMatch(/ankara/i);
  });

  describe('with a class', () => {
    const request = { mode: 'class-raid', skills: ['tables'], layer: 1, pace: 'usual', advancesAlone: false };
    const draw = async () =>
      (await CLASS_RAID.draw({ seed: 1, set: null, enemyTables: school.get(EnemyTables) }, request)).setup;

    async function firstSums(classId: string, pupilIds: string[]): Promise<string[]> {
      const setup = await draw();
      const table = new Table(CLASS_RAID.game, setup, 1);
      const dealer = CLASS_RAID.dealer({ dataSource: school.db, setup, seed: 1, classId, setId: null });
      for (const seat of pupilIds.keys()) table.send({ type: 'join', timeFactor: 1, fewerChoices: false }, seat);
      await dealer.meet(
        school.db.manager,
        pupilIds.map((pupilId, seat) => ({ seat, pupilId })),
      );
      table.send({ type: 'start' }, HOST);
      table.send({ type: 'next', cue: table.state.cue }, HOST);
      return dealer.deal(table.state).map(({ question }) => question.id);
    }
    const hardness = (id: string) => itemOfFact(id, 'tables').prior;

    it('deals by each pupil’s stored ability, and by the class’s aim', async () => {
      const { schoolClass } = await seatClass(teacher, 3);
      const ids = schoolClass.pupils.map(({ id }) => id);
      const abilities = [4, -1, 1.5].map((value, place) => ({
        pupilId: ids[place],
        skill: 'tables',
        value,
        count: 50,
      }));
      await school.db.manager.insert(AbilityRow, abilities);

      const [strong, weak, middling] = (await firstSums(schoolClass.id, ids)).map(hardness);
      await school.db.query('UPDATE classes SET aim = 50 WHERE id = $1', [schoolClass.id]);
      const [, , stretched] = (await firstSums(schoolClass.id, ids)).map(hardness);
      expect(strong - middling).toBeGreaterThan(1);
      expect(middling - weak).toBeGreaterThan(1);
      expect(stretched - middling).toBeGreaterThan(1);
    });

    it('reads the sums that are due, of the raid’s skills alone', async () => {
      const [{ id: pupilId }] = (await seatClass(teacher, 1)).schoolClass.pupils;
      const memory = { pupilId, source: 'arithmetic', skill: 'tables', box: 0, dueDay: 0 };
      await school.db.manager.insert(MemoryRow, [
        { ...memory, questionId: 'mul:7x8' },
        { ...memory, questionId: 'mul:2x2', box: 3, dueDay: 1_000_000 },
        { ...memory, questionId: 'add:1+1', skill: 'add-20' },
      ]);
      const { due, memories } = await loadRecord(school.db.manager, pupilId, await draw());
      expect(due.map(({ id }) => id)).toEqual(['mul:7x8']);
      expect([...memories.keys()]).toEqual(['mul:7x8', 'mul:2x2']);
    });
  });
});
