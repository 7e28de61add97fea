import { Argument, Command } from 'commander';
import type { Build } from '../build';
import { codeOf, CommandFailure } from '../command-failure';

const SETTINGS_HELP = `
Settings come from the environment: PORT, HOST, DATA_DIR, DATABASE_URL, ADMIN_USERNAME,
ADMIN_PASSWORD, PUBLIC_URL, BASE_PATH, TRUST_PROXY and LOG_LEVEL. See docs/server.md.`;

/** Each command is imported when it runs, so that `check` starts without the server's packages. */
function createProgram(build: Build): Command {
  const program = new Command('teneffus')
    .description('Classroom games that a school runs itself')
    .version(build.version)
    .addHelpText('after', SETTINGS_HELP);

  program
    .command('serve')
    .description('serve the games, the console and the API on one port')
    .action(async () => (await import('./serve')).serve(build));

  program
    .command('health')
    .description('exit 0 if the server with these settings is healthy')
    .action(async () => (await import('./health')).health());

  program
    .command('check')
    .description('show what a file would import, and every problem in it')
    .addArgument(new Argument('<kind>', 'what the file holds').choices(['questions']))
    .argument('<file>', 'a CSV, TSV, text or .xlsx file')
    .option('--json', 'print the items and the problems as JSON')
    .action(async (_kind: string, file: string, options: { json?: boolean }) =>
      (await import('./check')).check(file, options),
    );

  program
    .command('reset-password')
    .description('give an account a new password, and print it')
    .argument('<username>')
    .action(async (username: string) => (await import('./reset-password')).resetPassword(username));

  return program;
}

export async function runProgram(build: Build): Promise<void> {
  // A reader such as `head` may close the pipe before all is printed.
  process.stdout.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });

  try {
    await createProgram(build).parseAsync();
  } catch (error) {
    if (!(error instanceof CommandFailure)) throw error;
    console.error(`teneffus: ${error.message}`);
    process.exitCode = 1;
  }
}
