import { join, resolve } from 'node:path';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, newPasswordSchema, usernameSchema } from '@teneffus/contracts';
import ipaddr from 'ipaddr.js';
import { CommandFailure } from '../command-failure';

type Environment = Partial<Record<string, string>>;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

/** A class, so that Nest can inject it. */
export abstract class Settings {
  abstract readonly port: number;
  /** Undefined for all interfaces. */
  abstract readonly host: string | undefined;
  abstract readonly dataDir: string;
  abstract readonly backupDir: string;
  abstract readonly databaseUrl: string | undefined;
  abstract readonly firstAdmin: { username: string; password: string } | undefined;
  /** Empty, or like `/games`. */
  abstract readonly basePath: string;
  /** PUBLIC_URL without the base path. */
  abstract readonly publicOrigin: string | undefined;
  /** Whether to believe `X-Forwarded-*`, how many proxies there are, or their addresses. */
  abstract readonly trustProxy: boolean | number | string[];
  abstract readonly logLevel: string;
  /** Set by `serve --demo`, and by no variable. */
  abstract readonly isDemo?: boolean;
}

export const defaultBackupDir = (dataDir: string) => join(dataDir, 'backups');

export function readSettings(environment: Environment): Settings {
  // Compose and systemd files leave unused settings empty, and `set PORT=80 && …` on Windows adds a space.
  const given = (name: string) => environment[name]?.trim() || undefined;
  const basePath = readBasePath(given('BASE_PATH'));
  const dataDir = resolve(given('DATA_DIR') ?? 'data');
  return {
    port: readPort(given('PORT')),
    host: given('HOST'),
    dataDir,
    backupDir: resolve(given('BACKUP_DIR') ?? defaultBackupDir(dataDir)),
    databaseUrl: readDatabaseUrl(given('DATABASE_URL')),
    firstAdmin: readFirstAdmin(given('ADMIN_USERNAME'), environment['ADMIN_PASSWORD'] || undefined),
    basePath,
    publicOrigin: readPublicOrigin(given('PUBLIC_URL'), basePath),
    trustProxy: readTrustProxy(given('TRUST_PROXY')),
    logLevel: readLogLevel(given('LOG_LEVEL')),
  };
}

function refuse(name: string, expected: string, value?: string): never {
  throw new CommandFailure(
    `${name} must be ${expected}${value === undefined ? '' : `, not ${JSON.stringify(value)}`}.`,
  );
}

function readPort(value = '4321'): number {
  const port = /^\d+$/.test(value) ? Number(value) : 0;
  return port >= 1 && port <= 65_535 ? port : refuse('PORT', 'a number from 1 to 65535', value);
}

/** The value is never repeated: it holds a password. */
function readDatabaseUrl(value: string | undefined): string | undefined {
  if (value === undefined || /^postgres(ql)?:\/\//.test(value)) return value;
  return refuse('DATABASE_URL', 'like postgres://user:password@host:5432/database');
}

function readFirstAdmin(name: string | undefined, password: string | undefined): Settings['firstAdmin'] {
  if (name === undefined && password === undefined) return undefined;
  if (name === undefined) refuse('ADMIN_USERNAME', 'set together with ADMIN_PASSWORD');
  if (password === undefined) refuse('ADMIN_PASSWORD', 'set together with ADMIN_USERNAME');
  if (!newPasswordSchema.safeParse(password).success) {
    refuse('ADMIN_PASSWORD', `${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters long`);
  }
  const username = usernameSchema.safeParse(name).data;
  return { username: username ?? refuse('ADMIN_USERNAME', '2 to 64 letters, digits or . _ @ -', name), password };
}

function readBasePath(value = ''): string {
  const segments = value.split('/').filter(Boolean);
  if (!segments.every((segment) => /^[\w~-][\w.~-]*$/.test(segment))) {
    refuse('BASE_PATH', 'a path of ASCII letters, digits and . _ ~ -, like /games', value);
  }
  return segments.map((segment) => `/${segment}`).join('');
}

function readPublicOrigin(value: string | undefined, basePath: string): string | undefined {
  if (value === undefined) return undefined;
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    refuse('PUBLIC_URL', 'an address that starts with http:// or https://', value);
  }
  const { origin, pathname } = new URL(value);
  if (!['', basePath].includes(pathname.replace(/\/+$/, ''))) {
    refuse('PUBLIC_URL', `an address whose path is BASE_PATH (now ${basePath || 'not set'})`, value);
  }
  return origin;
}

function readTrustProxy(value = 'false'): Settings['trustProxy'] {
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  if (/^\d{1,2}$/.test(value)) return Number(value);
  const proxies = value.split(',').map((proxy) => proxy.trim());
  const isProxy = (proxy: string) =>
    PROXY_RANGES.includes(proxy) || ipaddr.isValid(proxy) || (ipaddr.isValidCIDR(proxy) && !proxy.endsWith('/0'));
  return proxies.every(isProxy)
    ? proxies
    : refuse('TRUST_PROXY', 'true, a number of proxies or their addresses', value);
}

function readLogLevel(value = 'info'): string {
  const level = value.toLowerCase();
  return LOG_LEVELS.includes(level) ? level : refuse('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, value);
}
