import 'reflect-metadata';
import pg from 'pg';
import type { Logger } from 'pino';
import { DataSource } from 'typeorm';
import { causeOf, CommandFailure } from '../command-failure';
import type { Settings } from '../settings/settings';
import { startEmbedded } from './embedded';
import { awaitsUpgrade, migrate } from './migrate';
import { PostgresNames } from './postgres-names';
import { ENTITIES, MIGRATIONS } from './schema';

export const APPLICATION_NAME = 'teneffus';

const SERVER_CONNECT_TIMEOUT_MS = 5000;
/** Longer, because every request queues for the one connection. */
const EMBEDDED_CONNECT_TIMEOUT_MS = 30_000;
/** Without it, a query whose server has lost power would be waited for without end. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
/** So that a restore can see that a server is running. */
const STAY_CONNECTED = { min: 1 };
const TIDY_EVERY_MS = 5 * 60_000;

export interface Database {
  kind: 'embedded' | 'server';
  dataSource: DataSource;
  close(): Promise<void>;
}

type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Leaves the schema as it is. */
export function connectDatabase({ databaseUrl, dataDir }: Place, log: Logger): Promise<Database> {
  return databaseUrl ? openServer(databaseUrl, log) : openEmbedded(dataDir, log);
}

/** Connects, and brings the schema up to date. */
export async function openDatabase(
  place: Place,
  log: Logger,
  beforeUpgrade?: (dataSource: DataSource) => Promise<void>,
): Promise<Database> {
  const database = await connectDatabase(place, log);
  try {
    if (await awaitsUpgrade(database.dataSource)) await beforeUpgrade?.(database.dataSource);
    await migrate(database.dataSource);
    return database;
  } catch (error) {
    await database.close();
    throw error instanceof CommandFailure ? error : new CommandFailure(`Cannot update the database: ${causeOf(error)}`);
  }
}

async function openServer(url: string, log: Logger): Promise<Database> {
  const dataSource = await connect(
    { url, connectTimeoutMS: SERVER_CONNECT_TIMEOUT_MS, extra: { ...KEEP_ALIVE, ...STAY_CONNECTED } },
    log,
  ).catch((error: unknown) => {
    throw new CommandFailure(`Cannot connect to the database in DATABASE_URL: ${causeOf(error)}`);
  });
  return { kind: 'server', dataSource, close: () => dataSource.destroy() };
}

async function openEmbedded(dataDir: string, log: Logger): Promise<Database> {
  const postgres = await startEmbedded(dataDir, log);
  const options = { poolSize: 1, connectTimeoutMS: EMBEDDED_CONNECT_TIMEOUT_MS, extra: postgres.poolOptions };
  const dataSource = await connect(options, log);

  const tidying = setInterval(() => {
    tidy(dataSource).catch((err: unknown) => log.error({ err }, 'Tidying the database failed'));
  }, TIDY_EVERY_MS).unref();

  const close = async () => {
    clearInterval(tidying);
    await dataSource.destroy();
    await postgres.close();
  };
  return { kind: 'embedded', dataSource, close };
}

/** The embedded database has no background workers, so dead rows and its write-ahead log would only ever grow. */
export async function tidy(dataSource: DataSource): Promise<void> {
  await dataSource.query('VACUUM (ANALYZE)');
  await dataSource.query('CHECKPOINT');
}

async function connect(
  options: { url?: string; poolSize?: number; connectTimeoutMS: number; extra?: object },
  log: Logger,
): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    applicationName: APPLICATION_NAME,
    entities: ENTITIES,
    migrations: MIGRATIONS,
    namingStrategy: new PostgresNames(),
    installExtensions: false,
    // TypeORM's default logger prints to the console whatever its level. This one stays silent unless DEBUG is set.
    logger: 'debug',
    poolErrorHandler: (error: unknown) => log.warn({ cause: causeOf(error) }, 'Lost a database connection'),
    ...options,
  }).initialize();
}
