import { Injectable } from '@nestjs/common';
import type { ChangePassword, Page, PageQuery, UpdateAccount, UpdateUser, User } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { nameInLog, recordChange } from '../changes/record-change';
import { lockUntilCommit } from '../database/locks';
import { pageWindow } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import type { Caller } from './caller';
import { hashPassword, replacePassword, revokeAccess, verifyPassword } from './passwords';
import { UserRow } from './user.entity';
import { describeUser } from './users';

const byName = new Intl.Collator('tr');

@Injectable()
export class UsersService {
  /** A session left open on a board must not be a way to guess her password. */
  private readonly wrongPasswords = new Allowance({ burst: 8, refillMs: 60_000 });

  constructor(private readonly dataSource: DataSource) {}

  /** Sorted here, because the embedded database cannot sort Turkish, and a school's staff is small. */
  async list(query: PageQuery): Promise<Page<User>> {
    const users = await this.dataSource.manager.find(UserRow, { order: { createdAt: 'ASC' } });
    users.sort((a, b) => Number(a.disabled) - Number(b.disabled) || byName.compare(a.displayName, b.displayName));
    const { skip, take } = pageWindow(query);
    return { items: users.slice(skip, skip + take).map(describeUser), total: users.length };
  }

  update(actorId: string, id: string, change: UpdateUser): Promise<User> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'accounts');
      const user = await manager.findOneBy(UserRow, { id });
      if (!user) throw notFound('user');

      const before = { role: user.role, disabled: user.disabled };
      const { role, disabled } = manager.merge(UserRow, user, change);
      await manager.update(UserRow, id, { role, disabled });
      if (!(await manager.existsBy(UserRow, { role: 'admin', disabled: false }))) {
        throw new ApiError('last-admin', 'The school must keep one admin');
      }
      if (disabled) await revokeAccess(manager, id);
      if (role !== before.role) await recordChange(manager, actorId, `made-${user.role}`, nameInLog(user));
      if (disabled !== before.disabled) {
        await recordChange(manager, actorId, disabled ? 'account-disabled' : 'account-enabled', nameInLog(user));
      }
      return describeUser(user);
    });
  }

  async updateOwn({ user }: Caller, { displayName }: UpdateAccount): Promise<User> {
    await this.dataSource.transaction(async (manager) => {
      await manager.update(UserRow, user.id, { displayName });
      if (displayName === user.displayName) return;
      await recordChange(manager, user.id, 'account-renamed', `${user.displayName} → ${displayName}`);
    });
    return { ...describeUser(user), displayName };
  }

  async changePassword({ user, session }: Caller, { currentPassword, newPassword }: ChangePassword): Promise<void> {
    const confirmed = await this.wrongPasswords.guard(user.id, async () =>
      (await verifyPassword(currentPassword, user.passwordHash)) ? user : null,
    );
    if (!confirmed) throw new ApiError('wrong-password', 'The current password is wrong');
    const passwordHash = await hashPassword(newPassword);
    await this.dataSource.transaction(async (manager) => {
      await replacePassword(manager, user.id, passwordHash, session);
      await recordChange(manager, user.id, 'password-changed', nameInLog(user));
    });
  }

  endOtherSessions({ user, session }: Caller): Promise<void> {
    return this.dataSource.transaction((manager) => revokeAccess(manager, user.id, session));
  }
}
