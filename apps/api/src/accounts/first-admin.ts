import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { nameInLog, recordChange } from '../changes/record-change';
import { lockUntilCommit } from '../database/locks';
import { Settings } from '../settings/settings';
import { LinkRow } from './link.entity';
import { LinksService } from './links.service';
import { hashPassword } from './passwords';
import { UserRow } from './user.entity';
import { createUser } from './users';

@Injectable()
export class FirstAdmin {
  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: Settings,
    private readonly links: LinksService,
  ) {}

  /** While there is no account: creates the admin from the settings, or else returns the token of a link that will. */
  ensure(): Promise<string | null> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'accounts');
      if (await manager.exists(UserRow)) return null;
      if (!this.settings.firstAdmin) return (await this.links.issueSetup(manager)).token;

      const { username, password } = this.settings.firstAdmin;
      const passwordHash = await hashPassword(password);
      const admin = await createUser(manager, { username, displayName: username, role: 'admin', passwordHash });
      await recordChange(manager, null, 'account-created', nameInLog(admin));
      await manager.delete(LinkRow, { kind: 'setup' });
      return null;
    });
  }
}
