import { Injectable } from '@nestjs/common';
import type { CardSignIn, PupilToken } from '@teneffus/contracts';
import type { FastifyReply } from 'fastify';
import { DataSource, IsNull } from 'typeorm';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { FOR_UPDATE } from '../database/locks';
import { ApiError } from '../http/api-error';
import { DAY_MS, fromNow, HOUR_MS } from '../time';
import { Guesses } from './guesses';
import { beginSession, dropExpiredSessions, endSession } from './session-rows';
import { PupilSessionRow } from './sign-in.entities';

const SCHOOL_DAY_MS = 12 * HOUR_MS;
const OWN_DEVICE_MS = 180 * DAY_MS;

const noSuchCard = () => new ApiError('code-unknown', 'No current card has this code');

@Injectable()
export class PupilSessionsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly guesses: Guesses,
  ) {}

  async signIn(card: CardSignIn, reply: FastifyReply): Promise<PupilToken> {
    // A key is too long to guess, so it works however many codes were wrong.
    const pupil = await ('key' in card
      ? this.findHolder({ cardKey: card.key })
      : this.guesses.guard(reply, () => this.findHolder({ cardCode: card.code })));
    if (!pupil) throw noSuchCard();

    await dropExpiredSessions(this.dataSource.manager);
    const token = await this.dataSource.transaction(async (manager) => {
      // Her card may be being replaced at this very moment.
      const where = { id: pupil.id, cardKey: pupil.cardKey };
      if (!(await manager.findOne(PupilRow, { where, ...FOR_UPDATE }))) throw noSuchCard();
      await endSession(manager, card.replaces);
      return beginSession(manager, { pupilId: pupil.id, lessonId: null, expiresAt: fromNow(SCHOOL_DAY_MS) });
    });
    this.guesses.trust(reply, pupil);
    return token;
  }

  async keep({ tokenHash, lessonId, createdAt }: PupilSessionRow): Promise<void> {
    if (lessonId) throw new ApiError('forbidden', "A lesson's session ends with the lesson");
    const expiresAt = new Date(createdAt.getTime() + OWN_DEVICE_MS);
    await this.dataSource.manager.update(PupilSessionRow, { tokenHash }, { expiresAt });
  }

  signOut({ tokenHash }: PupilSessionRow): Promise<void> {
    return endSession(this.dataSource.manager, tokenHash);
  }

  private async findHolder(card: Pick<PupilRow, 'cardCode'> | Pick<PupilRow, 'cardKey'>): Promise<PupilRow | null> {
    const { manager } = this.dataSource;
    const pupil = await manager.findOneBy(PupilRow, { ...card, leftAt: IsNull() });
    return pupil && (await manager.existsBy(ClassRow, { id: pupil.classId, archivedAt: IsNull() })) ? pupil : null;
  }
}
