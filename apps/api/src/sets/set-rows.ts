import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { SetDraft, SetSummary } from '@teneffus/contracts';
import { countWordLengths } from '@teneffus/games/word';
import { isComplete, searchKey } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { FOR_UPDATE } from '../database/locks';
import { ApiError, notFound } from '../http/api-error';
import { SetRow } from './set.entities';

/** The draft, with all that a list needs to know of it without reading its questions. */
function columnsFor({ title, language, grade, subject, questions }: SetDraft) {
  const complete = questions.filter(isComplete);
  return {
    title,
    language,
    grade,
    subject,
    questions,
    questionCount: complete.length,
    wordLengths: countWordLengths(complete, language),
    searchText: searchKey([title, ...complete.flatMap(({ answers }) => answers)].join(' ')),
    updatedAt: new Date(),
  };
}

export function holdsDraft(set: SetRow, draft: SetDraft): boolean {
  const fields = ['title', 'language', 'grade', 'subject', 'questions'] as const;
  return fields.every((field) => isDeepStrictEqual(set[field], draft[field]));
}

export async function insertSet(
  manager: EntityManager,
  draft: SetDraft,
  origin: Pick<SetRow, 'ownerId' | 'starterKey' | 'shared'>,
): Promise<SetRow> {
  const set = { ...columnsFor(draft), ...origin, id: randomUUID(), revision: 1, deletedAt: null };
  await manager.insert(SetRow, set);
  return set;
}

export async function updateSet(manager: EntityManager, set: SetRow, draft: SetDraft): Promise<SetRow> {
  const change = { ...columnsFor(draft), revision: set.revision + 1 };
  await manager.update(SetRow, set.id, change);
  return Object.assign(set, change);
}

/** Her own set, deleted or not, or one that is shared with the school. Inside a transaction it is also locked. */
export async function findReadable(manager: EntityManager, userId: string, id: string): Promise<SetRow> {
  const set = await manager.findOne(SetRow, {
    where: { id },
    ...(manager.queryRunner?.isTransactionActive && FOR_UPDATE),
  });
  if (!set || !(set.ownerId === userId || (set.shared && !set.deletedAt))) throw notFound('set');
  return set;
}

export async function findOwn(manager: EntityManager, userId: string, id: string): Promise<SetRow> {
  const set = await findReadable(manager, userId, id);
  if (set.ownerId !== userId) throw new ApiError('forbidden', 'Only its owner may change a set. Make a copy');
  return set;
}

export function refuseIfDeleted(set: SetRow): void {
  if (set.deletedAt) throw new ApiError('set-deleted', 'The set is deleted. Restore it first');
}

export function summarise(set: SetRow, readerId: string, ownerName: string | null): SetSummary {
  const { id, title, language, grade, subject, shared, revision, questionCount, wordLengths } = set;
  const othersOrigin = set.ownerId === null ? 'starter' : 'school';
  return {
    ...{ id, title, language, grade, subject, shared, revision, questionCount, wordLengths },
    origin: set.ownerId === readerId ? 'mine' : othersOrigin,
    ownerName,
    updatedAt: set.updatedAt.toISOString(),
    deletedAt: set.deletedAt?.toISOString() ?? null,
  };
}
