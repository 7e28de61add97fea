import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Invitation, IssuedLink, LinkInfo, Page, PageQuery, RedeemLink } from '@teneffus/contracts';
import { DataSource, LessThan, MoreThan, type EntityManager } from 'typeorm';
import { nameInLog, recordChange } from '../changes/record-change';
import { lockUntilCommit } from '../database/locks';
import { pageWindow } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { DAY_MS, fromNow } from '../time';
import { hashToken, newToken } from '../tokens';
import { LinkRow } from './link.entity';
import { hashPassword, replacePassword } from './passwords';
import { UserRow } from './user.entity';
import { createUser } from './users';

const VALID_DAYS = { setup: 7, invitation: 14, reset: 2 } as const;

/** One-time links stand in for e-mail: the admin hands them over in whatever way the school already uses. */
@Injectable()
export class LinksService {
  constructor(private readonly dataSource: DataSource) {}

  /** Each replaces the last, so a link in an old log is worth nothing. */
  async issueSetup(manager: EntityManager): Promise<IssuedLink> {
    await manager.delete(LinkRow, { kind: 'setup' });
    return this.issue(manager, { kind: 'setup', userId: null, displayName: null });
  }

  invite(actorId: string, displayName: string): Promise<IssuedLink> {
    return this.dataSource.transaction(async (manager) => {
      await recordChange(manager, actorId, 'invited', displayName);
      return this.issue(manager, { kind: 'invitation', userId: null, displayName });
    });
  }

  issueReset(actorId: string, userId: string): Promise<IssuedLink> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'accounts');
      const user = await manager.findOneBy(UserRow, { id: userId });
      if (!user) throw notFound('user');
      if (user.disabled) throw new ApiError('account-disabled', 'Enable the account first');
      await manager.delete(LinkRow, { userId });
      await recordChange(manager, actorId, 'reset-link-made', nameInLog(user));
      return this.issue(manager, { kind: 'reset', userId, displayName: null });
    });
  }

  async invitations(query: PageQuery): Promise<Page<Invitation>> {
    const [links, total] = await this.dataSource.manager.findAndCount(LinkRow, {
      where: { kind: 'invitation', expiresAt: MoreThan(new Date()) },
      order: { expiresAt: 'DESC', id: 'ASC' },
      ...pageWindow(query),
    });
    const items = links.map(({ id, displayName, expiresAt }) => ({
      id,
      displayName: displayName ?? '',
      expiresAt: expiresAt.toISOString(),
    }));
    return { items, total };
  }

  withdrawInvitation(actorId: string, id: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'accounts');
      const link = await manager.findOneBy(LinkRow, { id, kind: 'invitation' });
      if (!link) throw notFound('invitation');
      await manager.delete(LinkRow, id);
      await recordChange(manager, actorId, 'invitation-withdrawn', link.displayName ?? '');
    });
  }

  async inspect(token: string): Promise<LinkInfo> {
    const { manager } = this.dataSource;
    const { kind, userId, displayName } = await this.find(manager, token);
    const user = userId === null ? null : await manager.findOneBy(UserRow, { id: userId });
    return { kind, username: user?.username ?? null, displayName: user?.displayName ?? displayName };
  }

  /** A refusal, such as a taken username, leaves the link usable. */
  async redeem({ token, password, username, displayName }: RedeemLink): Promise<UserRow> {
    // Looked up twice, so that a made-up token costs no hashing, and the hashing holds no lock.
    await this.find(this.dataSource.manager, token);
    const passwordHash = await hashPassword(password);

    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'accounts');
      const link = await this.find(manager, token);
      await manager.delete(LinkRow, link.id);
      if (link.userId !== null) {
        await replacePassword(manager, link.userId, passwordHash);
        const user = await manager.findOneByOrFail(UserRow, { id: link.userId });
        await recordChange(manager, user.id, 'password-reset', nameInLog(user));
        return user;
      }
      if (!username || !displayName) {
        throw new ApiError('invalid-request', 'A new account needs a username and a displayName');
      }
      const role = link.kind === 'setup' ? 'admin' : 'teacher';
      const user = await createUser(manager, { username, displayName, passwordHash, role });
      await recordChange(manager, user.id, 'account-created', nameInLog(user));
      return user;
    });
  }

  private async issue(
    manager: EntityManager,
    link: Pick<LinkRow, 'kind' | 'userId' | 'displayName'>,
  ): Promise<IssuedLink> {
    const token = newToken();
    const expiresAt = fromNow(VALID_DAYS[link.kind] * DAY_MS);
    await manager.delete(LinkRow, { expiresAt: LessThan(new Date()) });
    await manager.insert(LinkRow, { ...link, id: randomUUID(), tokenHash: hashToken(token), expiresAt });
    return { token, expiresAt: expiresAt.toISOString() };
  }

  private async find(manager: EntityManager, token: string): Promise<LinkRow> {
    const link = await manager.findOneBy(LinkRow, { tokenHash: hashToken(token), expiresAt: MoreThan(new Date()) });
    if (!link) throw new ApiError('link-invalid', 'The link has been used, withdrawn or has expired');
    return link;
  }
}
