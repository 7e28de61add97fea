import { parseArgs } from 'node:util';
import { first, WAYS_IN, type GameId } from './browser/games';
import { PLAYS } from './browser/plays';
import { withSchool } from './browser/school';
import { SlowBoard } from './browser/slow-board';

const FRAME_MS = 20;
const TAP_MS = 100;
const TARGET_PERCENT = 95;

function summarise(timesMs: number[], limitMs: number) {
  const sorted = timesMs.map(Math.round).sort((a, b) => a - b);
  const within = (100 * timesMs.filter((ms) => ms <= limitMs).length) / timesMs.length;
  return {
    count: sorted.length,
    'limit ms': limitMs,
    '% within': Math.floor(within * 10) / 10,
    'median ms': sorted[sorted.length >> 1] ?? 0,
    'slowest ms': sorted.at(-1) ?? 0,
  };
}

/** Frames and taps on a board of 1920 by 1080, with the CPU throttled four times. */
export function run(args: string[]): Promise<Record<string, Record<string, number>>> {
  const { only } = parseArgs({ args, options: { only: { type: 'string' } } }).values;
  const games = (Object.keys(PLAYS) as GameId[]).filter((game) => only?.split(',').includes(game) ?? true);
  if (games.length === 0) throw new Error(`--only takes some of ${Object.keys(PLAYS).join()}`);

  return withSchool(async (browser, port) => {
    const figures: Record<string, Record<string, number>> = {};
    for (const game of games) {
      const board = await SlowBoard.open(browser, port);
      await board.goto(game);
      for (const testId of WAYS_IN[game].taps) await board.tap(first(board.page, testId), 'opening');
      await PLAYS[game](board);
      await board.page.context().close();

      const firstMs = board.taps.map((tap) => tap.firstMs);
      if (Math.max(...firstMs) > TAP_MS) process.exitCode = 1;
      figures[`${game}: first response`] = summarise(firstMs, TAP_MS);
      for (const kind of ['playing', 'opening']) {
        const resultsMs = board.taps.filter((tap) => tap.kind === kind).map((tap) => tap.resultMs);
        figures[`${game}: whole result, ${kind}`] = summarise(resultsMs, TAP_MS);
      }
      if (board.framesMs.length === 0) continue;
      const frames = summarise(board.framesMs, FRAME_MS);
      figures[`${game}: frames`] = frames;
      if (frames['% within'] < TARGET_PERCENT) process.exitCode = 1;
    }
    return figures;
  });
}
