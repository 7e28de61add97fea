import { DEFAULT_RUNS, LevelSimulation } from '@teneffus/games/match3';
import type { JobMessage } from '../../shared/worker-job';
import type { BotReport, BotsRequest } from './bots-job';

const BATCHES = 5;

const post = (message: JobMessage<BotReport[][]>) => postMessage(message);

addEventListener('message', ({ data: { levels, bots } }: MessageEvent<BotsRequest>) => {
  let done = 0;
  const result = levels.map((level) =>
    bots.map((bot) => {
      const simulation = new LevelSimulation(level, bot);
      for (let batch = 0; batch < BATCHES; batch++) {
        simulation.play(DEFAULT_RUNS / BATCHES);
        post({ progress: ++done / (levels.length * bots.length * BATCHES) });
      }
      return { ...simulation.report(), scores: simulation.scores };
    }),
  );
  post({ result });
});
