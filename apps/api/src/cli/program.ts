import { Argument, Command, Option } from 'commander';
import type { Build } from '../build';
import { codeOf, CommandFailure } from '../command-failure';
import { isDiskFull } from '../database/outage';
import type { CheckedKind, CheckOptions } from './check';
import { probability, wholeNumber } from './option-values';
import type { CombatOptions } from './simulate-combat';
import type { Match3Options } from './simulate-match3';

const SETTINGS_HELP = `
Settings come from the environment: PORT, HOST, DATA_DIR, DATABASE_URL, BACKUP_DIR,
ADMIN_USERNAME, ADMIN_PASSWORD, PUBLIC_URL, BASE_PATH, TRUST_PROXY and LOG_LEVEL. See docs/server.md.`;

/** Each command is imported when it runs, so that `check` starts without the server's packages. */
function createProgram(build: Build): Command {
  const program = new Command('teneffus')
    .description('Classroom games that a school runs itself')
    .version(build.version)
    .addHelpText('after', SETTINGS_HELP);

  program
    .command('serve')
    .description('serve the games, the console and the API on one port')
    .option('--demo', 'serve a throwaway school with made-up classes, and leave the real data alone')
    .action(async (options: { demo?: boolean }) => (await import('./serve')).serve(build, options));

  program
    .command('health')
    .description('exit 0 if the server with these settings is healthy')
    .action(async () => (await import('./health')).health());

  program
    .command('check')
    .description('show what a file would import, and every problem in it')
    .addArgument(new Argument('<kind>', 'what the file holds').choices(['questions', 'enemies', 'roster']))
    .argument('<file>', 'a spreadsheet, CSV or text; for questions also .docx, GIFT, Aiken, Moodle XML or JSON')
    .option('--json', 'print the items and the problems as JSON')
    .option('--list', 'also print each question with its type and answers, or each pupil')
    .action(async (kind: CheckedKind, file: string, options: CheckOptions) =>
      (await import('./check')).check(kind, file, options),
    );

  const simulate = program.command('simulate').description("let bots play, as the console's lab does");
  simulate
    .command('combat')
    .description('how far a bot gets in the maths battle, with no restarts')
    .requiredOption('--accuracy <p>', 'how often it is right, from 0 to 1', probability)
    .option('--enemies <file>', 'a CSV or .xlsx table (default: the starter table)')
    .option('--runs <r>', 'how many campaigns (default: 1000)', wholeNumber(1, 1_000_000))
    .option('--seed <s>', 'the same seed gives the same figures (default: 1)', wholeNumber(-(2 ** 31), 2 ** 32 - 1))
    .option('--json', 'print the figures as JSON')
    .action(async (options: CombatOptions) => (await import('./simulate-combat')).simulateCombat(options));
  simulate
    .command('match3')
    .description('how often a bot wins each candy level, with no boosters')
    .option('--level <n>', 'only the level with this id', wholeNumber(1, 1_000_000))
    .option('--levels <file>', 'levels exported from the console (default: the starter levels)')
    .addOption(new Option('--bot <name>', 'how it chooses a swap').choices(['random', 'greedy']).default('greedy'))
    .option('--runs <r>', 'how many runs of each level (default: 500)', wholeNumber(1, 1_000_000))
    .option('--seed <s>', 'the same seed gives the same figures (default: 1)', wholeNumber(-(2 ** 31), 2 ** 32 - 1))
    .option('--json', 'print the figures as JSON')
    .action(async (options: Match3Options) => (await import('./simulate-match3')).simulateMatch3(options));

  program
    .command('backup')
    .description('write the whole school to one file, also while the server runs')
    .argument('<file>', 'replaced only by a backup that has succeeded')
    .action(async (file: string) => (await import('./backup')).backup(build, file));

  program
    .command('restore')
    .description('put a backup into the database, all or nothing; stop the server first')
    .argument('<file>', 'from this version or an earlier one')
    .option('--force', 'replace a database that has data, after making a backup of it')
    .action(async (file: string, options: { force?: boolean }) =>
      (await import('./restore')).restoreFrom(build, file, options),
    );

  program
    .command('reset-password')
    .description('give an account a new password, and print it')
    .argument('<username>')
    .action(async (username: string) => (await import('./reset-password')).resetPassword(build, username));

  return program;
}

export async function runProgram(build: Build): Promise<void> {
  // A reader such as `head` may close the pipe before all is printed. A server must outlast a full disk under its log.
  process.stdout.on('error', (error) => {
    if (isDiskFull(error)) process.exitCode = 1;
    else if (codeOf(error) !== 'EPIPE') throw error;
  });

  try {
    await createProgram(build).parseAsync();
  } catch (error) {
    if (!(error instanceof CommandFailure)) throw error;
    console.error(`teneffus: ${error.message}`);
    process.exitCode = 1;
  }
}
