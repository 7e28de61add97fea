import { Simulation } from '@teneffus/games/combat';
import type { JobMessage } from '../../shared/worker-job';
import { ACCURACIES, type LabRequest, type LabResult } from './lab-job';

const RUNS_PER_REPORT = 20;

const post = (message: JobMessage<LabResult>) => postMessage(message);

addEventListener('message', ({ data: { tables, runs } }: MessageEvent<LabRequest>) => {
  const total = tables.length * ACCURACIES.length * runs;
  let done = 0;
  const result = tables.map(({ side, table }) => ({
    side,
    reports: ACCURACIES.map((accuracy) => {
      const simulation = new Simulation(table, accuracy);
      for (let left = runs; left > 0; left -= RUNS_PER_REPORT) {
        const count = Math.min(left, RUNS_PER_REPORT);
        simulation.play(count);
        post({ progress: (done += count) / total });
      }
      return simulation.report();
    }),
  }));
  post({ result });
});
