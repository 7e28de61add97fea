import { Injectable } from '@nestjs/common';
import type { JoinedCode } from '@teneffus/contracts';
import type { FastifyReply } from 'fastify';
import { DataSource } from 'typeorm';
import { ApiError } from '../http/api-error';
import { findOpenRoom } from '../live/http/room-rows';
import { Guesses } from './guesses';
import { findOpenLesson } from './lesson-rows';

/** The codes that a whole class types at once. A board's code is not among them: this limit is too generous for it. */
@Injectable()
export class JoinService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly guesses: Guesses,
  ) {}

  async enter(code: string, reply: FastifyReply): Promise<JoinedCode> {
    const found = await this.guesses.guard(reply, () => this.find(code));
    if (!found) throw new ApiError('code-unknown', 'No open room or lesson has this code');
    if (found.kind === 'room') this.guesses.makeRoomForCrowd(reply, found.pin);
    return found;
  }

  private async find(code: string): Promise<JoinedCode | null> {
    const { manager } = this.dataSource;
    const room = await findOpenRoom(manager, { pin: code });
    if (room) return { kind: 'room', role: 'player', pin: room.pin, key: room.joinKey };
    const lesson = await findOpenLesson(manager, { code });
    return lesson && { kind: 'lesson', key: lesson.key };
  }
}
