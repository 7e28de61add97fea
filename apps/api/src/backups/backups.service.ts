import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { BackupReason, BackupState, StoredBackup } from '@teneffus/contracts';
import { DataSource, LessThan } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { Build } from '../build';
import { recordChange } from '../changes/record-change';
import { causeOf } from '../command-failure';
import { isDiskFull } from '../database/outage';
import { ApiError, notFound } from '../http/api-error';
import { isAnyRoomBusy } from '../live/http/room-rows';
import { dayIn, schoolTimeZone } from '../school/calendar';
import { Settings } from '../settings/settings';
import { fromNow, HOUR_MS } from '../time';
import { BackupFolder } from './backup-folder';
import { takeSnapshot, type Source } from './snapshot';

/** Soon enough for a machine that is on for one lesson, and late enough to leave the start alone. */
const FIRST_LOOK_MS = 30_000;
const LOOK_EVERY_MS = 10 * 60_000;
const OVERDUE_AFTER_MS = 36 * HOUR_MS;

@Injectable()
export class Backups implements OnModuleDestroy {
  private readonly folder: BackupFolder;
  private readonly source: Source;
  private readonly stopping = new AbortController();
  private timer?: NodeJS.Timeout;
  private saving?: Promise<StoredBackup>;
  private failure: BackupState['failure'] = null;

  constructor(
    private readonly dataSource: DataSource,
    settings: Settings,
    build: Build,
  ) {
    this.folder = new BackupFolder(settings.backupDir);
    const { signal } = this.stopping;
    this.source = { dataSource, program: build.version, sharesConnection: !settings.databaseUrl, signal };
  }

  /** No fixed hour, at which the machine might be off: the first look of each day finds one due. */
  keepDaily(afterMs = FIRST_LOOK_MS): void {
    if (this.stopping.signal.aborted) return;
    this.timer = setTimeout(() => {
      void this.saveIfDue()
        .catch((error: unknown) => new Logger().error(`The daily backup was not made: ${causeOf(error)}`))
        .finally(() => this.keepDaily(LOOK_EVERY_MS));
    }, afterMs).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearTimeout(this.timer);
    this.stopping.abort();
    await this.saving?.catch(() => undefined);
  }

  async saveIfDue(): Promise<void> {
    const { manager } = this.dataSource;
    if (!(await manager.exists(UserRow))) return;
    const timeZone = await schoolTimeZone(manager);
    const today = dayIn(timeZone, new Date());
    const isTodays = ({ reason, madeAt }: StoredBackup) =>
      reason === 'daily' && dayIn(timeZone, new Date(madeAt)) === today;
    const { stored, isOverdue } = await this.state();
    if (stored.some(isTodays)) return;
    // A room's players would feel it, so it waits for a break, though not until it is too late.
    if (isOverdue || !(await isAnyRoomBusy(manager))) await this.save('daily');
  }

  /** One at a time: whoever asks meanwhile gets the one that is under way. */
  save(reason: BackupReason): Promise<StoredBackup> {
    this.saving ??= this.saveNow(reason).finally(() => (this.saving = undefined));
    return this.saving;
  }

  /** Waits for its first bytes, so that a backup that cannot begin is refused with its cause. */
  async snapshot(): Promise<Readable> {
    const bytes = takeSnapshot(this.source);
    await once(bytes, 'readable');
    return bytes;
  }

  async download(actorId: string, name: string): Promise<{ backup: StoredBackup; bytes: Readable }> {
    const backup = await this.folder.describe(name);
    if (!backup) throw notFound('backup');
    // A full disk is the very time to take a backup elsewhere, so then the server's log stands in.
    await recordChange(this.dataSource.manager, actorId, 'backup-downloaded', name).catch((error: unknown) => {
      if (!isDiskFull(error)) throw error;
      new Logger().warn(`The account ${actorId} downloaded ${name}`);
    });
    return { backup, bytes: createReadStream(join(this.folder.path, name)) };
  }

  async state(): Promise<BackupState> {
    const stored = await this.stored();
    const isRecent = ({ madeAt }: StoredBackup) => Math.abs(Date.now() - Date.parse(madeAt)) < OVERDUE_AFTER_MS;
    const isOverdue =
      !stored.some(isRecent) &&
      (await this.dataSource.manager.existsBy(UserRow, { createdAt: LessThan(fromNow(-OVERDUE_AFTER_MS)) }));
    return { folder: this.folder.path, stored, isOverdue, failure: this.failure };
  }

  /** A folder that cannot be read holds no backup to rely on. Saving into it will say why. */
  private stored(): Promise<StoredBackup[]> {
    return this.folder.list().catch(() => []);
  }

  /** A backup from before the first account is of a database that was lost, and a new start must not push it out. */
  private async prune(justMade: StoredBackup): Promise<void> {
    const [first] = await this.dataSource.manager.find(UserRow, { order: { createdAt: 'ASC' }, take: 1 });
    if (first) await this.folder.prune(({ madeAt }) => new Date(madeAt) >= first.createdAt, justMade.name);
  }

  private async saveNow(reason: BackupReason): Promise<StoredBackup> {
    try {
      const backup = await this.folder.save(reason, this.source);
      await this.prune(backup);
      this.failure = null;
      new Logger().log(`Made the backup ${backup.name}`);
      return backup;
    } catch (error) {
      this.failure = { at: new Date().toISOString(), isDiskFull: isDiskFull(error), cause: causeOf(error) };
      throw new ApiError(isDiskFull(error) ? 'disk-full' : 'backup-failed', `The backup failed: ${causeOf(error)}`);
    }
  }
}
