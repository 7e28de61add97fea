import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer as createProbe } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { FirstAdmin } from '../accounts/first-admin';
import { OperatorKey } from '../accounts/operator-key';
import { Backups } from '../backups/backups.service';
import type { Build } from '../build';
import { causeOf, codeOf, CommandFailure } from '../command-failure';
import { demoSettings, fillDemo } from '../demo/demo';
import { SchoolService } from '../school/school.service';
import { createServer } from '../server/create-server';
import { createLog } from '../server/logging';
import { localUrl, networkUrls } from '../settings/addresses';
import { readSettings, type Settings } from '../settings/settings';
import { STOP_SIGNALS } from '../stop-signals';
import { keepHeapSmall } from './heap';
import { openSchool } from './open-school';
import { leaveServerNote } from './server-note';

const STOP_GRACE_MS = 5000;

export async function serve(build: Build, { demo = false }): Promise<void> {
  keepHeapSmall();
  const settings = readSettings(process.env);
  if (!demo) return serveUntilStopped(build, settings);
  const throwaway = demoSettings(settings);
  await serveUntilStopped(build, throwaway).finally(() => rm(throwaway.dataDir, { recursive: true, force: true }));
}

async function serveUntilStopped(build: Build, settings: Settings): Promise<void> {
  const host = await checkPort(settings);
  const log = createLog(settings.logLevel);
  // Stays listening: npm passes Ctrl+C on, so the signal comes twice, and the second must not cut the first short.
  const stopAsked = new Promise<string>((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });

  const database = await openSchool(build, settings, log);
  try {
    const app = await createServer({ build, settings, dataSource: database.dataSource, log });
    const setupToken = await app.get(FirstAdmin).ensure();
    const wayIntoDemo = settings.isDemo ? await fillDemo(app) : null;
    await app.listen(settings.port, host).catch((error: unknown) => {
      throw listenFailure(error, settings);
    });
    if (database.kind === 'embedded') await leaveServerNote(settings, app.get(OperatorKey).value, log);
    app.get(Backups).keepDaily();
    log.info({ version: build.version, port: settings.port, database: database.kind }, 'Started');
    console.log(greeting(settings, await app.get(SchoolService).publicUrl(), setupToken));
    if (wayIntoDemo) console.log(wayIntoDemo);

    log.info({ signal: await stopAsked }, 'Stopping');
    await close(app);
  } finally {
    await database.close();
  }
  log.info('Stopped');
}

/** Fails before the database's slow first start. Returns the host to bind, which without IPv6 is not `::`. */
async function checkPort(settings: Settings): Promise<string> {
  const probe = createProbe().listen(settings.port, settings.host);
  await once(probe, 'listening').catch((error: unknown) => {
    throw listenFailure(error, settings);
  });
  const bound = probe.address();
  await once(probe.close(), 'close');
  return settings.host ?? (typeof bound === 'object' && bound ? bound.address : '0.0.0.0');
}

function listenFailure(error: unknown, { port, host }: Settings): CommandFailure {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new CommandFailure(`Port ${port} is already in use. Stop the program that has it, or set PORT.`);
    case 'EACCES':
      return new CommandFailure(`This user may not open port ${port}. Set PORT to a number above 1023.`);
    default:
      return new CommandFailure(`Cannot listen on HOST ${host ?? '(all interfaces)'}: ${causeOf(error)}`);
  }
}

/** Lets requests under way finish, but not a stalled one hold up the stop. */
async function close(app: NestFastifyApplication): Promise<void> {
  const cutOff = setTimeout(() => app.getHttpServer().closeAllConnections(), STOP_GRACE_MS);
  await app.close();
  clearTimeout(cutOff);
}

function greeting(settings: Settings, publicUrl: string | null, setupToken: string | null): string {
  const local = localUrl(settings);
  const others = [...new Set([publicUrl ?? [], networkUrls(settings)].flat())];
  const lines = [
    '',
    'Teneffüs is running.',
    `  On this computer:   ${local}/`,
    ...others.map((url) => `  On other devices:   ${url}/`),
    `  Teachers' console:  ${publicUrl ?? local}/console/`,
  ];
  if (setupToken) {
    const urls = publicUrl ? [publicUrl] : [...new Set([local, ...others])];
    lines.push('', 'Yönetici hesabını bu bağlantıyla açın. Open this one-time link to create the admin:');
    lines.push(...urls.map((url) => `  ${url}/console/welcome#${setupToken}`));
  }
  return `${lines.join('\n')}\n`;
}
