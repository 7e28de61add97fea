import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type {
  FoundQuestion,
  Page,
  QuestionQuery,
  QuestionSet,
  SaveSet,
  SetDraft,
  SetQuery,
  SetSummary,
} from '@teneffus/contracts';
import { isComplete, MAX_QUESTIONS_PER_SET, type QuestionContent } from '@teneffus/questions';
import { DataSource, In } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { recordChange } from '../changes/record-change';
import { ApiError } from '../http/api-error';
import { searchQuestions } from './question-search';
import { findOwn, findReadable, holdsDraft, insertSet, refuseIfDeleted, summarise, updateSet } from './set-rows';
import { searchSets } from './set-search';
import { SetRow } from './set.entities';

@Injectable()
export class SetsService {
  constructor(private readonly dataSource: DataSource) {}

  async list(user: UserRow, query: SetQuery): Promise<Page<SetSummary>> {
    const [sets, total] = await searchSets(this.dataSource.manager, user.id, query);
    const nameOf = await this.ownerNames(sets);
    return { items: sets.map((set) => summarise(set, user.id, nameOf(set))), total };
  }

  findQuestions(user: UserRow, query: QuestionQuery): Promise<Page<FoundQuestion>> {
    return searchQuestions(this.dataSource.manager, user.id, query);
  }

  async read(user: UserRow, id: string): Promise<QuestionSet> {
    const set = await findReadable(this.dataSource.manager, user.id, id);
    const nameOf = await this.ownerNames([set]);
    const questions = set.ownerId === user.id ? set.questions : set.questions.filter(isComplete);
    return { ...summarise(set, user.id, nameOf(set)), questions };
  }

  async create(user: UserRow, draft: SetDraft): Promise<SetSummary> {
    const set = await insertSet(this.dataSource.manager, draft, { ownerId: user.id, starterKey: null, shared: false });
    return summarise(set, user.id, user.displayName);
  }

  async copy(user: UserRow, id: string, title: string): Promise<SetSummary> {
    return this.create(user, { ...(await this.read(user, id)), title });
  }

  save(user: UserRow, id: string, draft: SaveSet): Promise<SetSummary> {
    return this.dataSource.transaction(async (manager) => {
      const set = await findOwn(manager, user.id, id);
      refuseIfDeleted(set);
      // Also what makes a save safe to repeat when its answer was lost.
      if (holdsDraft(set, draft)) return summarise(set, user.id, user.displayName);
      if (draft.revision !== set.revision) {
        throw new ApiError('set-changed', `The set is at revision ${set.revision}, not ${draft.revision}`);
      }
      return summarise(await updateSet(manager, set, draft), user.id, user.displayName);
    });
  }

  addQuestions(user: UserRow, id: string, added: QuestionContent[]): Promise<SetSummary> {
    return this.dataSource.transaction(async (manager) => {
      const set = await findOwn(manager, user.id, id);
      refuseIfDeleted(set);
      const questions = [...set.questions, ...added.map((content) => ({ ...content, id: randomUUID() }))];
      if (questions.length > MAX_QUESTIONS_PER_SET) {
        throw new ApiError('set-full', `A set holds at most ${MAX_QUESTIONS_PER_SET} questions`);
      }
      const { title, language, grade, subject } = set;
      const updated = await updateSet(manager, set, { title, language, grade, subject, questions });
      return summarise(updated, user.id, user.displayName);
    });
  }

  share(user: UserRow, id: string, shared: boolean): Promise<SetSummary> {
    return this.mark(user, id, { shared });
  }

  /** The row stays: she can restore it, and old games still name its questions. */
  async delete(user: UserRow, id: string): Promise<void> {
    await this.mark(user, id, { deletedAt: new Date() });
  }

  restore(user: UserRow, id: string): Promise<SetSummary> {
    return this.mark(user, id, { deletedAt: null });
  }

  /** These leave the revision alone, so that they never clash with an open editor. */
  private mark(user: UserRow, id: string, change: Partial<Pick<SetRow, 'shared' | 'deletedAt'>>): Promise<SetSummary> {
    return this.dataSource.transaction(async (manager) => {
      const set = await findOwn(manager, user.id, id);
      await manager.update(SetRow, id, change);
      if (change.shared !== undefined && change.shared !== set.shared) {
        await recordChange(manager, user.id, change.shared ? 'set-shared' : 'set-unshared', set.title);
      }
      return summarise(Object.assign(set, change), user.id, user.displayName);
    });
  }

  private async ownerNames(sets: SetRow[]): Promise<(set: SetRow) => string | null> {
    const owners = await this.dataSource.manager.findBy(UserRow, { id: In(sets.flatMap((set) => set.ownerId ?? [])) });
    return ({ ownerId }) => owners.find(({ id }) => id === ownerId)?.displayName ?? null;
  }
}
