import { checkEnemies, isError } from '@teneffus/formats';
import { DEFAULT_RUNS, gapsIn, Simulation, type BalanceReport, type EnemyTable } from '@teneffus/games/combat';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';
import { CommandFailure } from '../command-failure';
import { problemLine, reportOn } from './check';

export interface CombatOptions {
  accuracy: number;
  enemies?: string;
  runs?: number;
  seed?: number;
  json?: boolean;
}

export async function simulateCombat({
  accuracy,
  enemies,
  runs = DEFAULT_RUNS,
  seed,
  json,
}: CombatOptions): Promise<void> {
  const table = enemies === undefined ? STARTER_TABLE : await tableFrom(enemies);
  const report = new Simulation(table, accuracy, seed).play(runs).report();
  console.log(json ? JSON.stringify(report) : inWords(report));
}

/** A file holds only enemies, so the abilities and the settings are the defaults. */
async function tableFrom(file: string): Promise<EnemyTable> {
  const { items, problems } = await reportOn(file, checkEnemies);
  const [first] = problems.filter(isError);
  if (first) throw new CommandFailure(`${problemLine(first)} \`teneffus check enemies\` lists every problem.`);
  const [gap] = gapsIn(items);
  if (gap) throw new CommandFailure(`The table cannot be played: layer ${gap.layer} has no ${gap.type} enemy.`);
  return { ...STARTER_TABLE, enemies: items };
}

function inWords({ accuracy, runs, layers, deadliest }: BalanceReport): string {
  const percent = (share: number) => `${(share * 100).toFixed(1)}%`.padStart(7);
  return [
    `${runs} runs with no restarts, right ${percent(accuracy).trim()} of the time`,
    'Layer  Cleared  Questions',
    ...layers.map(({ layer, clearRate, meanQuestions }) =>
      [
        String(layer).padStart(5),
        percent(clearRate),
        (clearRate > 0 ? meanQuestions.toFixed(1) : '-').padStart(9),
      ].join('  '),
    ),
    ...(deadliest.length > 0 ? ['', 'The enemies that ended most runs'] : []),
    ...deadliest.map(({ share, name, id, layer }) => `${percent(share)}  ${name} (id ${id}, layer ${layer})`),
  ].join('\n');
}
