import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClassLesson } from '@teneffus/contracts';
import { DataSource, IsNull, LessThanOrEqual, Not, type EntityManager } from 'typeorm';
import { findHerClass, lockHerClass } from '../classes/class-rows';
import { findHerPupil } from '../classes/pupil-rows';
import { FOR_UPDATE } from '../database/locks';
import { drawCode } from '../games/codes';
import { fromNow, HOUR_MS } from '../time';
import { newToken } from '../tokens';
import { findOpenLesson, sessionsIn } from './lesson-rows';
import { LessonRow, PupilSessionRow } from './sign-in.entities';

/** A double lesson with its break. */
const LESSON_MS = 2 * HOUR_MS;

/** A lab lesson, as its teacher sees it. */
@Injectable()
export class LessonsService {
  constructor(private readonly dataSource: DataSource) {}

  async get(userId: string, classId: string): Promise<ClassLesson> {
    const { manager } = this.dataSource;
    await findHerClass(manager, userId, classId);
    return describe(manager, classId);
  }

  /** A lesson that is open already keeps its code and its pupils, and gets its whole time again. */
  open(userId: string, classId: string): Promise<ClassLesson> {
    return this.dataSource.transaction(async (manager) => {
      await lockHerClass(manager, userId, classId);
      const open = await findOpenLesson(manager, { classId }, FOR_UPDATE);
      const expiresAt = fromNow(LESSON_MS);
      if (open) {
        await manager.update(LessonRow, open.id, { expiresAt });
        await manager.update(PupilSessionRow, { lessonId: open.id }, { expiresAt });
      } else {
        await manager.delete(LessonRow, { expiresAt: LessThanOrEqual(new Date()) });
        const { code } = await drawCode(manager);
        const lesson = { id: randomUUID(), classId, code, key: newToken(), openedAt: new Date(), expiresAt };
        await manager.insert(LessonRow, lesson);
      }
      return describe(manager, classId);
    });
  }

  async end(userId: string, classId: string): Promise<void> {
    const { manager } = this.dataSource;
    await findHerClass(manager, userId, classId);
    await manager.delete(LessonRow, { classId });
  }

  async free(userId: string, pupilId: string): Promise<void> {
    const { manager } = this.dataSource;
    await findHerPupil(manager, userId, pupilId);
    await manager.delete(PupilSessionRow, { pupilId, lessonId: Not(IsNull()) });
  }
}

async function describe(manager: EntityManager, classId: string): Promise<ClassLesson> {
  const lesson = await findOpenLesson(manager, { classId });
  if (!lesson) return { lesson: null };
  const presentIds = (await sessionsIn(manager, lesson)).map(({ pupilId }) => pupilId);
  return { lesson: { code: lesson.code, key: lesson.key, expiresAt: lesson.expiresAt.toISOString(), presentIds } };
}
