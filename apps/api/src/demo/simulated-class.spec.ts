import { Random } from '@teneffus/engine';
import { AssignmentRow } from '../assignments/assignment.entity';
import { seatClass } from '../testing/classes';
import { TestSchool } from '../testing/test-school';
import { DAY_MS, fromNow } from '../time';
import { SimulatedClass } from './simulated-class';

const school = new TestSchool();
let teacher;

beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
});
afterAll(() => school.stop());

it.each([
  ['7x8', '8x7', '54'],
  ['6x7', '7x6', '48'],
  ['4x9', '9x4', '32'],
  ['3x8', '8x3', '21'],
  ['6x9', '9x6', '56'],
  ['7x9', '9x7', '64'],
])(
  'puts %s at the head of the report when it is planted in a class whose questions adapt',
  async (fact, turned, given) => {
    const { schoolClass } = await seatClass(teacher, 30);
    const work = {
      title: 'Çarpım',
      game: 'battle',
      skills: ['tables'],
      goal: { kind: 'right', count: 40 },
      dueOn: '2999-01-01',
    };
    const { id } = await teacher.call('POST', `classes/${schoolClass.id}/assignments`, work);
    const assignment = await school.db.manager.findOneBy(AssignmentRow, { id });

    const pupilIds = schoolClass.pupils.map((pupil) => pupil.id);
    const simulated = new SimulatedClass(
      pupilIds,
      { [`mul:${fact}`]: given, [`mul:${turned}`]: given },
      Random.fromSeed(Number(given)),
    );
    for (const daysAgo of [9, 6, 3, 0]) {
      for (const pupilId of pupilIds) simulated.play(pupilId, assignment, null, fromNow(-daysAgo * DAY_MS));
    }
    await simulated.store(school.db.manager);

    const { headline } = await teacher.call('GET', `classes/${schoolClass.id}/report`);
    expect(headline).toMatchObject({ kind: 'confusion', questionId: `mul:${fact}`, given });
  },
);
