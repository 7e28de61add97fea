import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ServerProcess } from '../live/server-process';
import { Teacher } from '../live/teacher';
import { embeddedDatabase, serverDatabase, type BenchDatabase } from './reports/databases';
import { seedSchool, type SchoolSize } from './reports/seed';

const TARGET_MS = 300;
const OPENINGS = 5;

/** A school a tenth the size, the whole school early in the year, and the whole school at its end. */
const SIZES: Record<string, SchoolSize> = {
  '100 pupils, 100k': { pupils: 100, answers: 100_000 },
  '1,000 pupils, 100k': { pupils: 1000, answers: 100_000 },
  '1,000 pupils, 1M': { pupils: 1000, answers: 1_000_000 },
};
const DATABASES = { embedded: embeddedDatabase, server: serverDatabase };

type Figures = Record<string, Record<string, number>>;

/** Milliseconds to open each report over HTTP: the median over different classes, and the slowest at full size. */
export async function run(args: string[]): Promise<Figures> {
  const { only } = parseArgs({ args, options: { only: { type: 'string' } } }).values;
  const chosen = Object.entries(DATABASES).filter(([name]) => name === (only ?? name));
  if (chosen.length === 0) throw new Error(`--only takes ${Object.keys(DATABASES).join(' or ')}`);

  const figures: Figures = {};
  for (const [name, create] of chosen) {
    for (const [column, size] of Object.entries(SIZES)) {
      console.error(`${name}: ${column} answers`);
      const folder = mkdtempSync(join(tmpdir(), 'teneffus-bench-'));
      const database = await create(folder);
      try {
        for (const [report, times] of Object.entries(await measure(database, size))) {
          const sorted = times.map(Math.round).sort((a, b) => a - b);
          const { slowest, ...earlier } = figures[`${name}: ${report}`] ?? {};
          const [median = 0, worst = 0] = [sorted[Math.floor(OPENINGS / 2)], sorted.at(-1)];
          figures[`${name}: ${report}`] = { ...earlier, [column]: median, slowest: worst };
          if (median > TARGET_MS) process.exitCode = 1;
        }
      } finally {
        await database.drop();
        rmSync(folder, { recursive: true });
      }
    }
  }
  return figures;
}

async function measure(database: BenchDatabase, size: SchoolSize): Promise<Record<string, number[]>> {
  // The first start makes the tables, the admin and the starter sets.
  const server = await ServerProcess.launch(database.environment);
  await server.stop();
  const classes = await database.connect((sql) => seedSchool(sql, size, database.untidied(size.answers)));

  await server.start();
  try {
    const teacher = await Teacher.signIn(server.url);
    const times: Record<string, number[]> = {};
    for (let opening = 0; opening < OPENINGS; opening++) {
      const { id, pupilId, assignmentId } = classes[opening % classes.length] ?? {};
      const paths = {
        'class, all time': `classes/${id}/report`,
        'class, 30 days': `classes/${id}/report?period=month`,
        'class, one assignment': `classes/${id}/report?assignmentId=${assignmentId}`,
        'pupil, all time': `pupils/${pupilId}/report`,
        'mark sheet': `classes/${id}/marks`,
      };
      for (const [report, path] of Object.entries(paths)) {
        const start = performance.now();
        const body = await teacher.call('GET', path);
        (times[report] ??= []).push(performance.now() - start);
        if (!/"(answered|mark)":[1-9]/.test(JSON.stringify(body))) throw new Error(`The report "${report}" is empty`);
      }
    }
    return times;
  } finally {
    await server.stop();
  }
}
