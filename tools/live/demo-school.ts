import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch-folder';
import { ServerProcess } from './server-process';
import { Teacher } from './teacher';
import { until } from './until';

/** `serve --demo`. Kill it to keep its folder, which it clears away when it is stopped. */
export async function launchDemo(): Promise<{ server: ServerProcess; dataDir: string; teacher: Teacher }> {
  const home = scratchFolder();
  const server = await ServerProcess.launch({ DATA_DIR: join(home, 'unused'), TMPDIR: home }, { flags: ['--demo'] });
  const printedAccount = () => /Teacher: +(\S+) \/ (\S+)/.exec(server.log.join('\n'));
  await until('the demo prints its account', printedAccount);
  const [, username = '', password = ''] = printedAccount() ?? [];
  const dataDir = join(home, readdirSync(home).find((name) => name.startsWith('teneffus-demo-')) ?? '');
  return { server, dataDir, teacher: await Teacher.signIn(server.url, { username, password }) };
}
