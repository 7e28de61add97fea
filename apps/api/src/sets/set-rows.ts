import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { SetDraft, SetSummary } from '@teneffus/contracts';
import { countWordLengths } from '@teneffus/games/word';
import { cardMisfit, isComplete, searchKey, STRICT, type Leniency } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { FOR_UPDATE } from '../database/locks';
import { ApiError, notFound } from '../http/api-error';
import { questionKey } from './question-key';
import { SetRow } from './set.entities';

/** The draft, with all that a list needs to know of it without reading its questions. */
function columnsFor(draft: SetDraft, before: Leniency) {
  const { title, language, grade, subject, questions } = draft;
  const complete = questions.filter(isComplete);
  return {
    title,
    language,
    grade,
    subject,
    questions,
    forgivesLetters: draft.forgivesLetters ?? before.forgivesLetters,
    forgivesSlip: draft.forgivesSlip ?? before.forgivesSlip,
    questionCount: complete.length,
    cardCount: complete.filter((question) => cardMisfit(question) === null).length,
    questionKeys: questions.map(questionKey),
    wordLengths: countWordLengths(complete, language),
    searchText: searchKey(
      [title, ...complete.flatMap(({ type, answers }) => (type === 'boolean' ? [] : answers))].join(' '),
    ),
    updatedAt: new Date(),
  };
}

export function holdsDraft(set: SetRow, draft: SetDraft): boolean {
  const fields = ['title', 'language', 'grade', 'subject', 'forgivesLetters', 'forgivesSlip', 'questions'] as const;
  return fields.every((field) => draft[field] === undefined || isDeepStrictEqual(set[field], draft[field]));
}

/** What a list shows of a set: all but its questions. */
export function listedColumns(manager: EntityManager): string[] {
  const { columns } = manager.getRepository(SetRow).metadata;
  return columns.flatMap(({ isSelect, propertyName }) =>
    isSelect && propertyName !== 'questions' ? propertyName : [],
  );
}

export async function insertSet(
  manager: EntityManager,
  draft: SetDraft,
  origin: Pick<SetRow, 'ownerId' | 'starterKey' | 'shared'>,
): Promise<SetRow> {
  const set = { ...columnsFor(draft, STRICT), ...origin, id: randomUUID(), revision: 1, deletedAt: null };
  await manager.insert(SetRow, set);
  return set;
}

export async function updateSet(manager: EntityManager, set: SetRow, draft: SetDraft): Promise<SetRow> {
  const change = { ...columnsFor(draft, set), revision: set.revision + 1 };
  await manager.update(SetRow, set.id, change);
  return Object.assign(set, change);
}

/** Her own set, deleted or not, or one that is shared with the school. Inside a transaction it is also locked. */
export async function findReadable(manager: EntityManager, userId: string, id: string): Promise<SetRow> {
  const set = await manager.findOne(SetRow, {
    where: { id },
    ...(manager.queryRunner?.isTransactionActive && FOR_UPDATE),
  });
  if (!set || !mayRead(userId, set)) throw notFound('set');
  return set;
}

export const mayRead = (userId: string, set: SetRow) => set.ownerId === userId || (set.shared && !set.deletedAt);

export async function findOwn(manager: EntityManager, userId: string, id: string): Promise<SetRow> {
  const set = await findReadable(manager, userId, id);
  if (set.ownerId !== userId) throw new ApiError('forbidden', 'Only its owner may change a set. Make a copy');
  return set;
}

export function refuseIfDeleted(set: SetRow): void {
  if (set.deletedAt) throw new ApiError('set-deleted', 'The set is deleted. Restore it first');
}

export function originOf({ ownerId }: SetRow, readerId: string): SetSummary['origin'] {
  if (ownerId === null) return 'starter';
  return ownerId === readerId ? 'mine' : 'school';
}

export function summarise(set: SetRow, readerId: string, ownerName: string | null): SetSummary {
  const { id, title, language, grade, subject, shared, revision, questionCount, wordLengths } = set;
  const { forgivesLetters, forgivesSlip, cardCount } = set;
  return {
    ...{ id, title, language, grade, subject, shared, revision, questionCount, wordLengths },
    ...{ forgivesLetters, forgivesSlip, cardCount },
    origin: originOf(set, readerId),
    ownerName,
    updatedAt: set.updatedAt.toISOString(),
    deletedAt: set.deletedAt?.toISOString() ?? null,
  };
}
