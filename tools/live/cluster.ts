import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import pg from 'pg';

/** Ends with its input, so the cluster is cleared away even if this process is killed. */
const CONTROLLER = 'echo "$TEST_DATABASE_URL"; while read -r action; do cluster "$action" >&2; echo "$?"; done';

/** A throwaway cluster of Debian's Postgres, with its own default settings, on a free loopback port. */
export class Cluster {
  private constructor(
    /** For `DATABASE_URL`. */
    readonly url: string,
    private readonly script: ChildProcessByStdio<Writable, Readable, null>,
    private readonly lines: AsyncIterator<string, undefined>,
  ) {}

  static async create(): Promise<Cluster> {
    const script = spawn('tools/with-postgres.sh', ['bash', '-c', CONTROLLER], { stdio: ['pipe', 'pipe', 'inherit'] });
    const lines: AsyncIterator<string, undefined> = createInterface(script.stdout)[Symbol.asyncIterator]();
    const { value: url } = await lines.next();
    if (!url) throw new Error("Postgres did not start. Install Debian's postgresql package");
    return new Cluster(url, script, lines);
  }

  /** As suddenly as a crash: the next start recovers from the write-ahead log. */
  stop(): Promise<void> {
    return this.control('stop');
  }

  /** On the same port, with the same data. */
  start(): Promise<void> {
    return this.control('start');
  }

  /** On a connection of its own, so it also works after a restart. */
  async query<Row extends pg.QueryResultRow>(text: string, values: unknown[] = []): Promise<Row[]> {
    const client = new pg.Client(this.url);
    await client.connect();
    const { rows } = await client.query<Row>(text, values).finally(() => client.end());
    return rows;
  }

  async drop(): Promise<void> {
    if (this.script.exitCode !== null || this.script.signalCode !== null) return;
    this.script.stdin.end();
    await once(this.script, 'exit');
  }

  private async control(action: 'start' | 'stop'): Promise<void> {
    this.script.stdin.write(`${action}\n`);
    const { value: status } = await this.lines.next();
    if (status !== '0') throw new Error(`Postgres did not ${action}`);
  }
}
