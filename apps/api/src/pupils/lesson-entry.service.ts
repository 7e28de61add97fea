import { Injectable } from '@nestjs/common';
import type { LessonKey, LessonNames, PupilToken, Replaces, TakeName } from '@teneffus/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { naturally, pupilsOf } from '../classes/pupil-rows';
import { FOR_UPDATE } from '../database/locks';
import { ApiError, notFound } from '../http/api-error';
import { Guesses } from './guesses';
import { findOpenLesson, sessionsIn } from './lesson-rows';
import { bearerOf } from './pupil-caller';
import { beginSession, dropExpiredSessions, endSession } from './session-rows';
import { shortName } from './short-names';
import { PupilSessionRow, type LessonRow } from './sign-in.entities';

/** A lab lesson, as a pupil comes into it: its code gives its key, and the key gives the names. */
@Injectable()
export class LessonEntryService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly guesses: Guesses,
  ) {}

  async enter(code: string, reply: FastifyReply): Promise<LessonKey> {
    const lesson = await this.guesses.guard(reply, () => findOpenLesson(this.dataSource.manager, { code }));
    if (!lesson) throw new ApiError('code-unknown', 'No open lesson has this code');
    return { key: lesson.key };
  }

  /** The name that this browser holds is free to it, so a child who closed her tab needs no teacher. */
  async names(request: FastifyRequest, { replaces }: Replaces): Promise<LessonNames> {
    const { manager } = this.dataSource;
    const lesson = await lessonOf(manager, request);
    const others = (await sessionsIn(manager, lesson)).filter(({ tokenHash }) => tokenHash !== replaces);
    const takenIds = new Set(others.map(({ pupilId }) => pupilId));
    const pupils = await pupilsOf(manager, lesson.classId);
    const names = pupils.map((pupil) => ({
      id: pupil.id,
      name: shortName(pupil, pupils),
      isTaken: takenIds.has(pupil.id),
    }));
    const { name: className } = await manager.findOneByOrFail(ClassRow, { id: lesson.classId });
    return { className, names: names.sort((a, b) => naturally(a.name, b.name)) };
  }

  async takeName({ pupilId, replaces }: TakeName, reply: FastifyReply): Promise<PupilToken> {
    await dropExpiredSessions(this.dataSource.manager);
    return this.dataSource.transaction(async (manager) => {
      // With the lesson locked, two children who tap one name are served in turn.
      const { id: lessonId, classId, expiresAt } = await lessonOf(manager, reply.request, FOR_UPDATE);
      const pupil = await manager.findOne(PupilRow, {
        where: { id: pupilId, classId, leftAt: IsNull() },
        ...FOR_UPDATE,
      });
      if (!pupil) throw notFound('pupil');
      await endSession(manager, replaces);
      if (await manager.existsBy(PupilSessionRow, { lessonId, pupilId })) {
        throw new ApiError('name-taken', 'Somebody is in the lesson under this name. The teacher can free it');
      }
      this.guesses.trust(reply, pupil);
      return beginSession(manager, { pupilId, lessonId, expiresAt });
    });
  }
}

async function lessonOf(manager: EntityManager, request: FastifyRequest, options = {}): Promise<LessonRow> {
  const lesson = await findOpenLesson(manager, { key: bearerOf(request) }, options);
  if (!lesson) throw new ApiError('not-signed-in', "Send an open lesson's key as the bearer token");
  return lesson;
}
