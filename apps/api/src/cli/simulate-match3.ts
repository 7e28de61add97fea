import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_LEVEL_FILE_BYTES, readLevelFile } from '@teneffus/formats/levels';
import { DEFAULT_RUNS, LevelSimulation, type BotName, type Level, type LevelReport } from '@teneffus/games/match3';
import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { causeOf, CommandFailure } from '../command-failure';

export interface Match3Options {
  level?: number;
  levels?: string;
  bot: BotName;
  runs?: number;
  seed?: number;
  json?: boolean;
}

export async function simulateMatch3({
  level: id,
  levels: file,
  bot,
  seed,
  json,
  runs = DEFAULT_RUNS,
}: Match3Options): Promise<void> {
  const all = file === undefined ? STARTER_PACK.levels : await levelsFrom(file);
  const chosen = all.filter((level) => id === undefined || level.id === id);
  if (chosen.length === 0)
    throw new CommandFailure(`No level has this id. The ids are ${all.map((level) => level.id).join(', ')}.`);

  const startMs = performance.now();
  const played = chosen.map((level) => new LevelSimulation(level, bot, seed).play(runs));
  const moves = played.reduce((sum, simulation) => sum + simulation.moves, 0);
  const movesPerSecond = Math.round((moves * 1000) / (performance.now() - startMs));
  const levels = played.map((simulation) => simulation.report());

  const heading = `${runs} runs of each level by the ${bot} bot, with no boosters, at ${movesPerSecond} moves a second`;
  console.log(json ? JSON.stringify({ levels, movesPerSecond }) : [heading, ...tableOf(levels)].join('\n'));
}

async function levelsFrom(file: string): Promise<Level[]> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(file, { end: MAX_LEVEL_FILE_BYTES })).catch((error: unknown) => {
    throw new CommandFailure(`The file cannot be read: ${causeOf(error)}`);
  });
  const read = readLevelFile(bytes);
  if (Array.isArray(read)) return read;
  throw new CommandFailure(`${read.message}.`);
}

function tableOf(levels: LevelReport[]): string[] {
  const lines = levels.map(({ id, winRate, medianScore, proposedStars }) =>
    [
      String(id).padStart(5),
      `${(winRate * 100).toFixed(1)}%`.padStart(6),
      String(medianScore).padStart(12),
      proposedStars?.join(' / ') ?? '-',
    ].join('  '),
  );
  return ['Level     Won  Median score  Proposed stars', ...lines];
}
