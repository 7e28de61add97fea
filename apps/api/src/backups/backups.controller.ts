import { Controller, Get, Param, Post, StreamableFile } from '@nestjs/common';
import { backupStateSchema, storedBackupSchema } from '@teneffus/contracts';
import type { BackupState, StoredBackup } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Backups } from './backups.service';

const MEDIA_TYPE = 'application/vnd.teneffus.backup';

@Controller('api/v1')
export class BackupsController {
  constructor(private readonly backups: Backups) {}

  @Get('backups')
  @Route('List the stored backups, and say if one is overdue', { access: 'admin', gives: backupStateSchema })
  state(): Promise<BackupState> {
    return this.backups.state();
  }

  @Post('backups')
  @Route('Make a backup now', { access: 'admin', gives: storedBackupSchema, status: 201 })
  save(): Promise<StoredBackup> {
    return this.backups.save('manual');
  }

  @Get('backups/:id')
  @Route('Download a stored backup by its name', { access: 'admin', givesFile: [MEDIA_TYPE] })
  async download(@SignedIn() { user }: Caller, @Param('id') name: string): Promise<StreamableFile> {
    const { backup, bytes } = await this.backups.download(user.id, name);
    const disposition = `attachment; filename="${backup.name}"`;
    return new StreamableFile(bytes, { type: MEDIA_TYPE, length: backup.bytes, disposition });
  }

  @Get('snapshot')
  @Route('Stream a new backup to `teneffus backup`', { access: 'operator', givesFile: [MEDIA_TYPE] })
  async snapshot(): Promise<StreamableFile> {
    return new StreamableFile(await this.backups.snapshot(), { type: MEDIA_TYPE });
  }
}
