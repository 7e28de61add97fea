import { Injectable } from '@nestjs/common';
import type { CardSignIn, PupilToken } from '@teneffus/contracts';
import { DataSource, IsNull } from 'typeorm';
import { PupilRow } from '../classes/class.entities';
import { ApiError } from '../http/api-error';
import { fromNow, HOUR_MS } from '../time';
import { hashToken, newToken } from '../tokens';
import { PupilSessionRow } from './sign-in.entities';

const SCHOOL_DAY_MS = 12 * HOUR_MS;

@Injectable()
export class PupilSessionsService {
  constructor(private readonly dataSource: DataSource) {}

  async signIn({ code }: CardSignIn): Promise<PupilToken> {
    const { manager } = this.dataSource;
    const pupil = await manager.findOneBy(PupilRow, { cardCode: code, leftAt: IsNull() });
    if (!pupil) throw new ApiError('code-unknown', 'No card has this code');
    const [token, expiresAt] = [newToken(), fromNow(SCHOOL_DAY_MS)];
    await manager.insert(PupilSessionRow, {
      tokenHash: hashToken(token),
      pupilId: pupil.id,
      createdAt: new Date(),
      expiresAt,
    });
    return { token, handle: hashToken(token), expiresAt: expiresAt.toISOString() };
  }

  async signOut({ tokenHash }: PupilSessionRow): Promise<void> {
    await this.dataSource.manager.delete(PupilSessionRow, { tokenHash });
  }
}
