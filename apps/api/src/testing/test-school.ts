import { randomUUID } from 'node:crypto';
import type { Type } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { IssuedLink, PupilToken } from '@teneffus/contracts';
import { pino } from 'pino';
import type { DataSource } from 'typeorm';
import { FirstAdmin } from '../accounts/first-admin';
import { PASSWORD_COST } from '../accounts/passwords';
import { openDatabase, type Database } from '../database/open-database';
import { createServer } from '../server/create-server';
import { readSettings } from '../settings/settings';
import { Client } from './client';
import { createTestDatabase, type TestDatabase } from './test-database';

export const PASSWORD = 'tebeşir-tozu-1357';
export const WITH_ADMIN = { ADMIN_USERNAME: 'yonetici', ADMIN_PASSWORD: PASSWORD };

// Tests hash thousands of passwords. Those of the built program, and the browser journeys, pay the real cost.
Object.assign(PASSWORD_COST, { N: 2 ** 8, p: 1 });

/** The real server on a real database and a loopback port, in the test's own process. */
export class TestSchool {
  /** Every line logged so far. */
  readonly logged: string[] = [];
  setupToken: string | null = null;
  origin = '';
  /** Where the server's routes begin, with no closing slash. */
  baseUrl = '';
  private apiUrl = '';
  private app?: NestFastifyApplication;
  private database?: Database;
  private storage?: TestDatabase;
  private signedInAdmin?: Client;

  constructor(private readonly appsDir = '') {}

  get db(): DataSource {
    if (!this.database) throw new Error('The school has not started');
    return this.database.dataSource;
  }

  /** One of the server's own services. */
  get<Service>(type: Type<Service>): Service {
    if (!this.app) throw new Error('The school has not started');
    return this.app.get(type);
  }

  /** Starts the server. Called again, it restarts it on the same database. */
  async start(environment: Record<string, string> = WITH_ADMIN): Promise<void> {
    await this.app?.close();
    this.storage ??= await createTestDatabase();
    const settings = readSettings({ ...this.storage.environment, ...environment });
    const log = pino({ level: 'debug' }, { write: (line) => void this.logged.push(line) });
    this.database ??= await openDatabase(settings, log);
    const build = { version: '0.0.0', appsDir: this.appsDir };
    this.app = await createServer({ build, settings, dataSource: this.db, log });
    this.setupToken = await this.app.get(FirstAdmin).ensure();
    await this.app.listen(0, '127.0.0.1');
    this.origin = await this.app.getUrl();
    this.baseUrl = `${this.origin}${settings.basePath}`;
    this.apiUrl = `${this.baseUrl}/api/v1/`;
    this.signedInAdmin = undefined;
  }

  async stop(): Promise<void> {
    await this.app?.close();
    await this.database?.close();
    await this.storage?.drop();
    // Specs share a process, and a closed embedded database holds its memory for as long as it is referred to.
    this.app = this.database = this.storage = undefined;
  }

  stranger(headers?: Record<string, string>): Client {
    return new Client(this.apiUrl, headers);
  }

  async signIn(username: string, password = PASSWORD): Promise<Client> {
    const client = this.stranger();
    await client.call('POST', 'session', { username, password });
    return client;
  }

  async admin(): Promise<Client> {
    this.signedInAdmin ??= await this.signIn(WITH_ADMIN.ADMIN_USERNAME);
    return this.signedInAdmin;
  }

  /** A device on which a pupil has entered the code from her card. */
  async pupil(code: string): Promise<Client> {
    const { token } = await this.stranger().call<PupilToken>('POST', 'pupil/session', { code });
    return this.stranger({ authorization: `Bearer ${token}` });
  }

  async teacher(username = `ogretmen-${randomUUID()}`, displayName = 'Sınıf öğretmeni'): Promise<Client> {
    const { token } = await (await this.admin()).call<IssuedLink>('POST', 'invitations', { displayName });
    const client = this.stranger();
    await client.call('POST', 'links/redeem', { token, username, displayName, password: PASSWORD });
    return client;
  }
}
