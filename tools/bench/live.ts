import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { showGame } from '@teneffus/games/quiz/show';
import { measureCrowd } from './live/crowd';
import { measureLargest } from './live/largest';
import { measureMemory } from './live/memory';
import { measureRooms } from './live/rooms';
import { DATABASES, School, type DatabaseKind } from './live/school';

const P99_MS = 150;
const MAX_RUNS = 20;

interface Options {
  players?: number;
  runs?: number;
  profile?: string;
}

interface Part {
  measure(school: School, options: Options): Promise<Record<string, number>>;
  /** The most that each figure may be. */
  targets: Record<DatabaseKind, Record<string, number>>;
}

const PARTS = {
  crowd: {
    measure: (school, { players = 5000, runs = school.kind === 'server' ? 5 : 3, profile }) =>
      measureCrowd(school, { players, runs, profile }),
    targets: { server: { p99: P99_MS, cpuRatio: 3, bytesPerPlayerQuestion: 1200 }, embedded: {} },
  },
  rooms: {
    measure: (school, { profile }) => measureRooms(school, profile),
    targets: { server: { p99: P99_MS, p99SlowDisk: P99_MS }, embedded: { p99: P99_MS, p99SlowDisk: P99_MS } },
  },
  memory: {
    measure: (school, { players }) => measureMemory(school, { players: players ?? 2000, fullEvery: players ? 1 : 20 }),
    targets: { server: { mostMb: 350 }, embedded: { mostMb: 650 } },
  },
  largest: {
    measure: (school) => measureLargest(school, P99_MS),
    targets: { server: {}, embedded: {} },
  },
} satisfies Record<string, Part>;

type Row = Partial<Record<DatabaseKind, number>>;

/** See docs/live-speed.md. With `--players` and no `--part`, it gives one large room's figures on server Postgres. */
export async function run(args: string[]): Promise<Record<string, Row | number>> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ args, options: { part: text, only: text, players: text, runs: text, profile: text } });
  const options: Options = {
    players: count('--players', values.players, showGame.maxPlayers),
    runs: count('--runs', values.runs, MAX_RUNS),
    profile: values.profile && resolve(values.profile),
  };
  const kinds = chosen('--only', values.only, DATABASES);
  if (options.players !== undefined && values.part === undefined) {
    return School.measure(kinds[0] ?? 'server', (school) => PARTS.crowd.measure(school, options));
  }

  const table: Record<string, Row> = {};
  for (const name of chosen('--part', values.part, PARTS)) {
    const part: Part = PARTS[name];
    for (const kind of kinds) {
      console.error(`${name}, on the ${kind} database`);
      const figures = await School.measure(kind, (school) => part.measure(school, options));
      const targets: Record<string, number> = { ...part.targets[kind], lostAnswers: 0 };
      for (const [figure, value] of Object.entries(figures)) {
        (table[`${name}: ${figure}`] ??= {})[kind] = value;
        const target = targets[figure] ?? Infinity;
        if (value <= target) continue;
        console.error(`  ${figure} is ${value}, and misses its target of ${target}`);
        process.exitCode = 1;
      }
    }
  }
  return table;
}

function count(flag: string, given: string | undefined, most: number): number | undefined {
  if (given === undefined) return undefined;
  if (/^[1-9]\d*$/.test(given) && Number(given) <= most) return Number(given);
  throw new Error(`${flag} takes a whole number from 1 to ${most}, and not "${given}"`);
}

function chosen<Name extends string>(flag: string, given: string | undefined, all: Record<Name, unknown>): Name[] {
  const names = (Object.keys(all) as Name[]).filter((name) => name === (given ?? name));
  if (names.length === 0) throw new Error(`${flag} takes one of ${Object.keys(all).join(', ')}, and not "${given}"`);
  return names;
}
