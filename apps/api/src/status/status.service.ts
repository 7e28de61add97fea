import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { ServerStatus } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { Backups } from '../backups/backups.service';
import { Build } from '../build';
import { SchoolService } from '../school/school.service';
import { Settings } from '../settings/settings';

const LOW_DISK_BYTES = 2 ** 30;

type PlayingRoom = ServerStatus['rooms'][number];
type RoomRecord = Omit<PlayingRoom, 'openedAt' | 'lastPlayedAt'> & { openedAt: Date; lastPlayedAt: Date | null };

@Injectable()
export class StatusService {
  private readonly startedAt = new Date().toISOString();

  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: Settings,
    private readonly build: Build,
    private readonly school: SchoolService,
    private readonly backups: Backups,
  ) {}

  async read(): Promise<ServerStatus> {
    const { databaseUrl, dataDir, backupDir } = this.settings;
    const [{ bytes }] = await this.dataSource.query<[{ bytes: number }]>(
      'SELECT pg_database_size(current_database())::float8 AS bytes',
    );
    return {
      version: this.build.version,
      startedAt: this.startedAt,
      now: new Date().toISOString(),
      publicUrl: await this.school.publicUrl(),
      database: { kind: databaseUrl ? 'server' : 'embedded', bytes },
      disk: await diskOf(databaseUrl ? backupDir : dataDir),
      backups: await this.backups.state(),
      rooms: await this.openRooms(),
    };
  }

  /** From the database, so that it has the rooms of every process. */
  private async openRooms(): Promise<PlayingRoom[]> {
    const rooms = await this.dataSource.query<RoomRecord[]>(
      `SELECT runs.id, game AS mode, display_name AS teacher, class_name AS "className",
         (SELECT count(*)::integer FROM seats WHERE seats.run_id = runs.id) AS "playerCount",
         runs.created_at AS "openedAt", last_played_at AS "lastPlayedAt"
       FROM rooms JOIN runs ON runs.id = rooms.run_id JOIN users ON users.id = owner_id
       ORDER BY runs.created_at DESC`,
    );
    return rooms.map(({ openedAt, lastPlayedAt, ...room }) => ({
      ...room,
      openedAt: openedAt.toISOString(),
      lastPlayedAt: lastPlayedAt?.toISOString() ?? null,
    }));
  }
}

/** A folder that is still to be made will be on its parent's disk. */
async function diskOf(folder: string): Promise<ServerStatus['disk']> {
  const disk = await statfs(folder).catch(() => null);
  if (!disk) return dirname(folder) === folder ? null : diskOf(dirname(folder));
  const freeBytes = disk.bavail * disk.bsize;
  return { freeBytes, totalBytes: disk.blocks * disk.bsize, isLow: freeBytes < LOW_DISK_BYTES };
}
