import type { School } from './school';
import { rounded } from './statistics';

const GAMES = 200;
const CLASS_SIZE = 35;

export interface MemoryPlan {
  players: number;
  /** One game in so many has all the players, and the others a class. Joining takes most of the time. */
  fullEvery: number;
}

/** Plays games in a row, and reads the server's resident memory at the end of each full one, with everyone connected. */
export async function measureMemory(school: School, { players, fullEvery }: MemoryPlan) {
  const idle = await school.meter.send({ type: 'collect-garbage' });
  const readings = new Map<number, number>();
  for (let game = 1; game <= GAMES; game++) {
    const isFull = game === 1 || game % fullEvery === 0;
    const show = await school.openShow(isFull ? players : CLASS_SIZE);
    await show.playQuestion(0);
    if (isFull) readings.set(game, rounded((await school.meter.read()).residentMb));
    await school.closeShow(show);
  }
  const most = (from: number, to: number) =>
    Math.max(...[...readings].filter(([game]) => game >= from && game <= to).map(([, mb]) => mb));
  return {
    idleMb: rounded(idle.residentMb),
    firstGameMb: most(1, 1),
    'games 1-50': most(1, 50),
    'games 51-100': most(51, 100),
    'games 101-150': most(101, 150),
    'games 151-200': most(151, 200),
    mostMb: most(1, GAMES),
    heapBeforeMb: rounded(idle.heapMb),
    heapAfterMb: rounded((await school.meter.send({ type: 'collect-garbage' })).heapMb),
  };
}
