import { randomUUID } from 'node:crypto';
import type { Random } from '@teneffus/engine';
import type { PlaySet } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { AssignmentRow } from '../assignments/assignment.entity';
import { CandyWinRow } from '../candy/candy-win.entity';
import { insertClass } from '../classes/class-rows';
import type { PupilRow } from '../classes/class.entities';
import { insertPupils } from '../classes/pupil-rows';
import { insertAll } from '../database/queries';
import { dayIn, schoolTimeZone } from '../school/calendar';
import { publishForPlay } from '../sets/publish';
import { insertSet } from '../sets/set-rows';
import { SetRow } from '../sets/set.entities';
import { DAY_MS, fromNow } from '../time';
import { DEMO_CLASSES, DEMO_WEEKS, madeUpPupil, type DemoClass, type DemoWork } from './demo-plan';
import { SimulatedClass } from './simulated-class';

/** Work is set for six days, and this week's has been open for three. */
const DAYS_OPEN = 6;
const DAYS_INTO_THE_WEEK = 3;

interface Staging {
  manager: EntityManager;
  teacherId: string;
  random: Random;
}

/** Gives the pupils of all classes. */
export async function fillClasses(staging: Staging): Promise<PupilRow[]> {
  const school: PupilRow[] = [];
  for (const plan of DEMO_CLASSES) {
    const { id } = await insertClass(staging.manager, staging.teacherId, plan.name);
    const names = Array.from({ length: plan.size }, (_, place) => madeUpPupil(school.length + place));
    const pupils = await insertPupils(staging.manager, id, names);
    await playWeeks(staging, plan, id, pupils);
    school.push(...pupils);
  }
  return school;
}

async function playWeeks(staging: Staging, plan: DemoClass, classId: string, pupils: PupilRow[]): Promise<void> {
  const { manager, random } = staging;
  const timeZone = await schoolTimeZone(manager);
  // The last pupil has just joined, and has played nothing.
  const pupilIds = pupils.slice(0, -1).map(({ id }) => id);
  const simulated = new SimulatedClass(pupilIds, plan.confusion, random);
  const sets = new Map<DemoWork, PlaySet>();
  for (const work of plan.inTurn) if (work.set) sets.set(work, await copyStarter(staging, work.set));

  for (let week = 1; week <= DEMO_WEEKS; week++) {
    const daysAgo = 7 * (DEMO_WEEKS - week) + DAYS_INTO_THE_WEEK;
    const dayOf = (days: number) => fromNow((days - daysAgo) * DAY_MS);
    const isCurrent = week === DEMO_WEEKS;
    for (const work of [plan.weekly, ...plan.inTurn.filter((_, place) => isCurrent || (week + place) % 3 === 0)]) {
      const { game, goal, skills = [] } = work;
      const set = sets.get(work) ?? null;
      const assignment: AssignmentRow = {
        ...{ id: randomUUID(), classId, game, goal, skills, title: `${work.title} (${week}. hafta)` },
        ...{ setId: set?.id ?? null, questionIds: null, pupilIds: null, adapts: goal.kind !== 'answers' },
        ...{ createdAt: dayOf(0), opensOn: dayIn(timeZone, dayOf(0)), dueOn: dayIn(timeZone, dayOf(DAYS_OPEN)) },
      };
      await insertAll(manager, AssignmentRow, [assignment]);
      for (const pupilId of pupilIds) {
        if (random.below(100) < (isCurrent ? 30 : 6)) continue;
        const at = dayOf((random.between(5, 100) / 100) * Math.min(daysAgo, DAYS_OPEN));
        const share = random.below(100) < (isCurrent ? 30 : 8) ? random.between(2, 8) / 10 : 1;
        if (game === 'candy') await winLevels(staging, pupilId, at, Math.ceil((goal.count * share) / 2));
        else simulated.play(pupilId, assignment, set, at, share);
      }
    }
  }
  await simulated.store(manager);
}

async function copyStarter({ manager, teacherId }: Staging, starterKey: string): Promise<PlaySet> {
  const starter = await manager.findOneByOrFail(SetRow, { starterKey });
  return publishForPlay(
    manager,
    await insertSet(manager, starter, { ownerId: teacherId, starterKey: null, shared: false }),
  );
}

function winLevels({ manager, random }: Staging, pupilId: string, wonAt: Date, levelCount: number): Promise<void> {
  const wins = Array.from({ length: levelCount }, (_, place): CandyWinRow => {
    const stars = random.between(2, 3);
    return {
      id: randomUUID(),
      pupilId,
      wonAt,
      stars,
      mode: 'classic',
      levelId: place + 1,
      score: 20 * stars * random.between(80, 100),
    };
  });
  return insertAll(manager, CandyWinRow, wins);
}
