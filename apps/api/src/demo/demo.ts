import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { INestApplication } from '@nestjs/common';
import { Random } from '@teneffus/engine';
import { DataSource } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { SchoolRow, THE_SCHOOL } from '../school/school.entity';
import { localUrl, networkUrls } from '../settings/addresses';
import { defaultBackupDir, Settings } from '../settings/settings';
import { fillClasses } from './demo-classes';
import { fillBoardGames, fillCampaigns, fillLeaderboards } from './demo-games';
import { DEMO_ACCOUNT } from './demo-plan';
import { fillRoom } from './demo-room';

const SEED = 23;

/** Whatever the environment says of data or accounts is left unread. The caller removes the new folder. */
export function demoSettings(real: Settings): Settings {
  const dataDir = mkdtempSync(join(tmpdir(), 'teneffus-demo-'));
  const { port, host, basePath, publicOrigin, trustProxy, logLevel } = real;
  return {
    ...{ port, host, basePath, publicOrigin, trustProxy, logLevel },
    ...{
      dataDir,
      backupDir: defaultBackupDir(dataDir),
      databaseUrl: undefined,
      firstAdmin: DEMO_ACCOUNT,
      isDemo: true,
    },
  };
}

/** Fills a new school that has only its admin. Returns how to get into it. */
export async function fillDemo(app: INestApplication): Promise<string> {
  const [dataSource, settings, random] = [app.get(DataSource), app.get(Settings), Random.fromSeed(SEED)];
  const { id: teacherId } = await dataSource.manager.findOneByOrFail(UserRow, { username: DEMO_ACCOUNT.username });
  await dataSource.manager.update(UserRow, teacherId, { displayName: 'Örnek Öğretmen' });
  const [address = localUrl(settings)] = networkUrls(settings);
  await dataSource.manager.update(SchoolRow, THE_SCHOOL, { publicOrigin: new URL(address).origin });

  const pupils = await dataSource.transaction((manager) => fillClasses({ manager, teacherId, random }));
  await fillBoardGames(app, teacherId, pupils, random);
  await fillRoom(app, teacherId, pupils, random);
  await fillCampaigns(app, pupils, random);
  await fillLeaderboards(app, random);
  return [
    'Bu bir demo: okul da öğrenciler de uydurma, ve kapatınca her şey silinir.',
    'This is a demo: the school and its pupils are made up, and all of it goes when you stop.',
    `  Teacher:            ${DEMO_ACCOUNT.username} / ${DEMO_ACCOUNT.password}`,
    `  A pupil's code:     ${pupils[0]?.cardCode ?? ''}, at ${localUrl(settings)}/join`,
    '',
  ].join('\n');
}
