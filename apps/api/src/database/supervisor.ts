import type { ExecProtocolOptions, PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import type { Logger } from 'pino';
import { causeOf } from '../command-failure';
import { isDiskFull } from './outage';

const RETRY_AFTER_MS = 2000;
/** Postgres's own codes. */
const [CRASHED, DISK_FULL] = ['57P02', '53100'];

type Messages = Awaited<ReturnType<PGlite['execProtocolStream']>>;
type Connected = (error: Error) => void;

/**
 * Does for the embedded database what the postmaster does for a server. When Postgres cannot write its log, as on a full
 * disk, it panics and must start again from what the disk has. PGlite would go on answering from memory.
 */
export class Supervisor {
  /** For a `pg` pool. To it, a panic is a lost connection, and the next one that it asks for brings the restart. */
  readonly Client: typeof pg.Client;
  private running: PGlite | null;
  private restarting?: Promise<void>;

  constructor(
    db: PGlite,
    private readonly reopen: () => Promise<PGlite>,
    private readonly log: Logger,
  ) {
    this.running = db;
    this.Client = clientOf(
      () => this.createLine(),
      () => this.ensureRunning(),
    );
  }

  async close(): Promise<void> {
    await this.restarting?.catch(() => undefined);
    await this.running?.close();
  }

  private async ensureRunning(): Promise<void> {
    if (this.running) return;
    this.restarting ??= this.reopen().then(
      (db) => {
        [this.running, this.restarting] = [db, undefined];
        this.log.warn('The database has recovered');
      },
      (error: unknown) => {
        setTimeout(() => (this.restarting = undefined), RETRY_AFTER_MS).unref();
        throw asOutage(error);
      },
    );
    return this.restarting;
  }

  /** What one client takes for PGlite. After a panic it is dead, so that no transaction goes on in the next start. */
  private createLine(): Pick<PGlite, 'waitReady' | 'execProtocolStream'> {
    let isLost = false;
    const execProtocolStream = async (message: Uint8Array, options?: ExecProtocolOptions): Promise<Messages> => {
      const db = this.running;
      if (isLost || !db) return [];
      try {
        const answers = await db.execProtocolStream(message, options);
        const last = answers.find((answer) => 'severity' in answer && /^(PANIC|FATAL)$/.test(String(answer.severity)));
        if (last) throw Object.assign(new Error(causeOf(last)), { code: 'code' in last ? last.code : CRASHED });
        return answers;
      } catch (error) {
        isLost = true;
        this.abandon(db, error);
        throw asOutage(error);
      }
    };
    return { waitReady: Promise.resolve(), execProtocolStream };
  }

  /** Closes its files without the checkpoint of `close`, which would write out a state that cannot be trusted. */
  private abandon(db: PGlite, error: unknown): void {
    this.running = null;
    this.log.error({ cause: causeOf(error) }, 'The database has stopped, and will start again when it can');
    db.fs?.closeFs().catch(() => undefined);
  }
}

function asOutage(error: unknown): Error {
  return Object.assign(new Error(causeOf(error)), { code: isDiskFull(error) ? DISK_FULL : CRASHED });
}

function clientOf(createLine: () => object, ensureRunning: () => Promise<void>): typeof pg.Client {
  return class extends pg.Client {
    constructor(options?: string | pg.ClientConfig) {
      super(Object.assign({}, options, createPgConfig(createLine() as PGlite)));
    }

    override connect(): Promise<pg.Client>;
    override connect(done: Connected): void;
    override connect(done?: Connected): Promise<unknown> | void {
      if (!done) return ensureRunning().then(() => super.connect());
      ensureRunning().then(() => super.connect(done), done);
    }
  };
}
