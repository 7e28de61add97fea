import { MoreThan, type EntityManager } from 'typeorm';
import { LessonRow, PupilSessionRow } from './sign-in.entities';

export function findOpenLesson(
  manager: EntityManager,
  by: Pick<LessonRow, 'classId'> | Pick<LessonRow, 'code'> | Pick<LessonRow, 'key'>,
  options = {},
): Promise<LessonRow | null> {
  return manager.findOne(LessonRow, { where: { ...by, expiresAt: MoreThan(new Date()) }, ...options });
}

export function sessionsIn(manager: EntityManager, { id }: LessonRow): Promise<PupilSessionRow[]> {
  return manager.findBy(PupilSessionRow, { lessonId: id });
}
