import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_REASONS, type BackupReason, type StoredBackup } from '@teneffus/contracts';
import { codeOf } from '../command-failure';
import { HOUR_MS } from '../time';
import { UNFINISHED_FILE, writeBackupFile } from './backup-file';
import { surplusOf } from './pruning';
import { takeSnapshot, type Source } from './snapshot';

/** The time is UTC, without the colons that Windows forbids. */
const NAME = /^teneffus-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-([a-z-]+)\.backup$/;

/** Where the server keeps its own backups. A file under any other name is somebody's, and is never touched. */
export class BackupFolder {
  constructor(readonly path: string) {}

  /** Newest first. */
  async list(): Promise<StoredBackup[]> {
    const described = await Promise.all((await this.names()).sort().map((name) => this.describe(name)));
    return described.flatMap((backup) => backup ?? []).reverse();
  }

  async describe(name: string): Promise<StoredBackup | null> {
    const [, day, hours, minutes, seconds, named] = NAME.exec(name) ?? [];
    const reason = BACKUP_REASONS.find((known) => known === named);
    const madeAt = new Date(`${day}T${hours}:${minutes}:${seconds}Z`);
    if (!reason || Number.isNaN(madeAt.getTime())) return null;
    const file = await stat(join(this.path, name)).catch(() => null);
    return file?.isFile() ? { name, reason, madeAt: madeAt.toISOString(), bytes: file.size } : null;
  }

  async save(reason: BackupReason, source: Source): Promise<StoredBackup> {
    const madeAt = new Date(new Date().setMilliseconds(0)).toISOString();
    const name = `teneffus-${madeAt.replace(/:|\.000/g, '')}-${reason}.backup`;
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    await this.clearUnfinished();
    await writeBackupFile(join(this.path, name), () => takeSnapshot(source));
    return { name, reason, madeAt, bytes: (await stat(join(this.path, name))).size };
  }

  /** Call it after a backup has succeeded. That one stays, even if a wrong clock has made it look the oldest. */
  async prune(isCandidate: (backup: StoredBackup) => boolean, justMade: string): Promise<void> {
    for (const { name } of surplusOf((await this.list()).filter(isCandidate))) {
      // One that is being copied cannot be removed on Windows, and goes another day.
      if (name !== justMade) await rm(join(this.path, name)).catch(() => undefined);
    }
  }

  /** What a power cut has left. A recent one may be another process's work. */
  private async clearUnfinished(): Promise<void> {
    for (const name of (await this.names()).filter((each) => UNFINISHED_FILE.test(each))) {
      const file = await stat(join(this.path, name)).catch(() => null);
      if (file && Date.now() - file.mtimeMs > HOUR_MS) await rm(join(this.path, name), { force: true });
    }
  }

  private names(): Promise<string[]> {
    return readdir(this.path).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    });
  }
}
