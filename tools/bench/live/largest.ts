import { showGame } from '@teneffus/games/quiz/show';
import { play } from './crowd';
import type { School } from './school';
import { p99, rounded } from './statistics';

const SHARES_OF_A_FULL_ROOM = [1, 0.75, 0.5, 0.35, 0.2, 0.1];
const QUESTIONS = 3;

/** Tries ever smaller rooms, from the largest that the game takes, until one holds the target. */
export async function measureLargest(school: School, targetMs: number) {
  for (const share of SHARES_OF_A_FULL_ROOM) {
    const players = Math.round(showGame.maxPlayers * share);
    const show = await school.openShow(players);
    await show.playQuestion();
    const ms = rounded(p99(await play(show, QUESTIONS)), 1);
    await school.closeShow(show);
    if (ms <= targetMs) return { players, p99: ms };
    console.error(`  ${players} players: ${ms} ms`);
    await school.meter.readWhenQuiet();
  }
  return { players: 0, p99: NaN };
}
