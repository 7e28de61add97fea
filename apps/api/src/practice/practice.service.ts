import { Injectable } from '@nestjs/common';
import type { Page, PageQuery, PracticeCode, StarterSummary } from '@teneffus/contracts';
import type { PlaySet } from '@teneffus/questions';
import { DataSource, IsNull, MoreThan } from 'typeorm';
import { pageWindow } from '../database/queries';
import { drawCode } from '../games/codes';
import { ApiError, notFound } from '../http/api-error';
import { findReadable, listedColumns, refuseIfDeleted } from '../sets/set-rows';
import { SetRow } from '../sets/set.entities';
import { toPlaySet } from './play-set';
import { PracticeCodeRow } from './practice-code.entity';

const IS_STARTER = { ownerId: IsNull(), deletedAt: IsNull() };

/** The sets that a guest may play alone. */
@Injectable()
export class PracticeService {
  constructor(private readonly dataSource: DataSource) {}

  async starters(query: PageQuery): Promise<Page<StarterSummary>> {
    const { manager } = this.dataSource;
    const [sets, total] = await manager.findAndCount(SetRow, {
      select: Object.fromEntries(listedColumns(manager).map((name) => [name, true])),
      where: IS_STARTER,
      order: { language: 'DESC', grade: 'ASC', starterKey: 'ASC' },
      ...pageWindow(query),
    });
    const items = sets.map(({ id, title, language, grade, subject, questionCount, cardCount, wordLengths }) => ({
      ...{ id, title, language, grade, subject, questionCount, cardCount },
      wordCount: Object.values(wordLengths).reduce((sum, count) => sum + count, 0),
    }));
    return { items, total };
  }

  async starter(id: string): Promise<PlaySet> {
    const set = await this.dataSource.manager.findOneBy(SetRow, { id, ...IS_STARTER });
    if (!set) throw notFound('starter set');
    return toPlaySet(set);
  }

  async codeOf(ownerId: string, setId: string): Promise<PracticeCode> {
    const { manager } = this.dataSource;
    await findReadable(manager, ownerId, setId);
    const row = await manager.findOneBy(PracticeCodeRow, { ownerId, setId, expiresAt: MoreThan(new Date()) });
    return { code: row?.code ?? null, expiresAt: row?.expiresAt.toISOString() ?? null };
  }

  renewCode(ownerId: string, setId: string): Promise<PracticeCode> {
    return this.dataSource.transaction(async (manager) => {
      const set = await findReadable(manager, ownerId, setId);
      refuseIfDeleted(set);
      if (set.questionCount === 0) throw new ApiError('not-enough-questions', 'The set has no complete question');
      const { code, codeExpiresAt: expiresAt } = await drawCode(manager);
      await manager.upsert(PracticeCodeRow, { setId, ownerId, code, expiresAt }, ['setId', 'ownerId']);
      return { code, expiresAt: expiresAt.toISOString() };
    });
  }

  async withdrawCode(ownerId: string, setId: string): Promise<void> {
    const { manager } = this.dataSource;
    await findReadable(manager, ownerId, setId);
    await manager.delete(PracticeCodeRow, { ownerId, setId });
  }
}
