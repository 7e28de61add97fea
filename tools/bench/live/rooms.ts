import { setTimeout as sleep } from 'node:timers/promises';
import { play } from './crowd';
import type { School } from './school';
import { SPREAD_MS, type Show } from './show';
import { p99, rounded } from './statistics';

const ROOMS = 60;
const PUPILS = 35;
const QUESTIONS = 4;
const SLOW_COMMIT_MS = 10;

/** Classes from the school's lists, whose answers also move the learner model. */
export async function measureRooms(school: School, profile?: string) {
  const shows: Show[] = [];
  for (let room = 1; room <= ROOMS; room++) {
    const { id } = await school.teacher.makeClass(`Sınıf ${room}`, PUPILS);
    shows.push(await school.openShow(PUPILS, id));
  }
  // Out of step, as real lessons are: some rooms file their answers while others wait for acknowledgements.
  const playAll = async (questions: number) => {
    const times = shows.map((show, place) => sleep((place / ROOMS) * SPREAD_MS).then(() => play(show, questions)));
    return rounded(p99((await Promise.all(times)).flat()), 1);
  };

  await playAll(1);
  if (profile) await school.meter.send({ type: 'start-profile' });
  const usual = await playAll(QUESTIONS);
  if (profile) await school.meter.send({ type: 'save-profile', file: profile });
  const wasSlowed = await school.slowDisk(SLOW_COMMIT_MS);
  const slowed = await playAll(QUESTIONS);
  if (!(await wasSlowed())) throw new Error('The commits were not slowed');
  return { p99: usual, p99SlowDisk: slowed };
}
