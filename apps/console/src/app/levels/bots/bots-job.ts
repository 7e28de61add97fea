import type { BotName, Level, LevelReport, LevelSimulation } from '@teneffus/games/match3';
import { WorkerJob } from '../../shared/worker-job';

/** No starter level falls below this for the greedy bot. */
export const LOWEST_FAIR_RATE = 0.15;

export interface BotsRequest {
  levels: Level[];
  bots: BotName[];
}

export type BotReport = LevelReport & Pick<LevelSimulation, 'scores'>;

/** Its result has a list for each level, with a report for each bot. */
export const botsJob = () =>
  new WorkerJob<BotsRequest, BotReport[][]>(
    () => new Worker(new URL('./bots.worker', import.meta.url), { type: 'module' }),
  );
