import { Injectable } from '@nestjs/common';
import type { Session, SignIn } from '@teneffus/contracts';
import { searchKey } from '@teneffus/questions';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DataSource, In, LessThan, MoreThan, type EntityManager } from 'typeorm';
import { FOR_UPDATE } from '../database/locks';
import { ApiError } from '../http/api-error';
import { cookieOptions } from '../http/cookies';
import { Allowance } from '../limits/allowance';
import { KnownDevices } from '../limits/known-devices';
import { SchoolService } from '../school/school.service';
import { Settings } from '../settings/settings';
import { DAY_MS, fromNow, HOUR_MS } from '../time';
import { hashToken, newToken } from '../tokens';
import type { Caller } from './caller';
import { verifyPassword } from './passwords';
import { SessionRow } from './session.entity';
import { UserRow } from './user.entity';
import { describeUser } from './users';

export const SESSION_COOKIE = 'teneffus-session';
const SCHOOL_DAY_MS = 12 * HOUR_MS;
const REMEMBERED_MS = 30 * DAY_MS;
const MAX_SESSIONS_PER_USER = 30;

const wrongCredentials = () => new ApiError('wrong-credentials', 'The username or the password is wrong');

@Injectable()
export class SessionsService {
  /** By account and never by address, which a whole school shares. */
  private readonly wrongPasswords = new Allowance({ burst: 8, refillMs: 60_000 });

  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: Settings,
    private readonly school: SchoolService,
    private readonly devices: KnownDevices,
  ) {}

  async signIn({ username, password, remember = false }: SignIn, reply: FastifyReply): Promise<Session> {
    const usernameKey = searchKey(username);
    const candidate = await this.dataSource.manager.findOneBy(UserRow, { usernameKey });
    const isHerDevice = candidate?.id === this.devices.recall(reply.request, 'sign-in');
    const user = await this.wrongPasswords.guard(`${isHerDevice ? 'known' : 'new'}:${usernameKey}`, async () =>
      (await verifyPassword(password, candidate?.passwordHash)) ? candidate : null,
    );
    if (!user) throw wrongCredentials();
    return this.begin(user, remember, reply);
  }

  async begin(checked: UserRow, remember: boolean, reply: FastifyReply): Promise<Session> {
    const token = newToken();
    const session: SessionRow = {
      tokenHash: hashToken(token),
      userId: checked.id,
      csrfToken: newToken(),
      createdAt: new Date(),
      expiresAt: fromNow(remember ? REMEMBERED_MS : SCHOOL_DAY_MS),
    };

    const user = await this.dataSource.transaction(async (manager) => {
      // Checking a password takes long enough for it to be reset, or the account disabled, meanwhile.
      const current = await manager.findOneOrFail(UserRow, { where: { id: checked.id }, ...FOR_UPDATE });
      if (current.passwordHash !== checked.passwordHash) throw wrongCredentials();
      if (current.disabled) throw new ApiError('account-disabled', 'An admin has disabled this account');
      await this.makeRoom(manager, current.id, reply.request);
      await manager.insert(SessionRow, session);
      await manager.update(UserRow, current.id, { lastSignInAt: session.createdAt });
      return manager.merge(UserRow, current, { lastSignInAt: session.createdAt });
    });

    const lifetime = remember ? { maxAge: REMEMBERED_MS / 1000 } : {};
    reply.setCookie(SESSION_COOKIE, token, { ...cookieOptions(reply.request, this.settings), ...lifetime });
    this.devices.remember(reply, 'sign-in', user.id);
    return this.describe({ user, session });
  }

  async identify(request: FastifyRequest): Promise<Caller> {
    const { manager } = this.dataSource;
    const token = request.cookies[SESSION_COOKIE];
    const session =
      token && (await manager.findOneBy(SessionRow, { tokenHash: hashToken(token), expiresAt: MoreThan(new Date()) }));
    const user = session && (await manager.findOneBy(UserRow, { id: session.userId, disabled: false }));
    if (!user) throw new ApiError('not-signed-in', 'Sign in first');
    return { user, session };
  }

  async describe({ user, session }: Caller): Promise<Session> {
    return { user: describeUser(user), csrfToken: session.csrfToken, school: await this.school.describeTo(user.role) };
  }

  async end({ session }: Caller, reply: FastifyReply): Promise<void> {
    await this.dataSource.manager.delete(SessionRow, { tokenHash: session.tokenHash });
    reply.clearCookie(SESSION_COOKIE, cookieOptions(reply.request, this.settings));
  }

  /** Drops expired sessions, the one whose cookie is about to be replaced, and her oldest if she has too many. */
  private async makeRoom(manager: EntityManager, userId: string, request: FastifyRequest): Promise<void> {
    await manager.delete(SessionRow, { userId, expiresAt: LessThan(new Date()) });
    const hers = await manager.find(SessionRow, { where: { userId }, order: { createdAt: 'DESC' } });
    const surplus = hers.slice(MAX_SESSIONS_PER_USER - 1).map(({ tokenHash }) => tokenHash);
    await manager.delete(SessionRow, { tokenHash: In([...surplus, hashToken(request.cookies[SESSION_COOKIE] ?? '')]) });
  }
}
