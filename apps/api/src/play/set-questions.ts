import { Injectable } from '@nestjs/common';
import type { QuestionRef } from '@teneffus/engine';
import { extraKeysOf, type PlayQuestion, type PlaySet } from '@teneffus/questions';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { FOR_UPDATE } from '../database/locks';
import { publishForPlay, toPlayQuestion } from '../sets/publish';
import { QuestionRevisionRow, SetRow, SetVersionRow } from '../sets/set.entities';

const QUESTIONS_KEPT_READY = 60_000;

export interface ReadySet extends PlaySet {
  extraKeys: string[];
}

/** Sets as pupils play them. A question is dealt from the set as it is now, and judged as it was when it was dealt. */
@Injectable()
export class SetQuestions {
  private readonly ready = new LRUCache<string, ReadySet>({
    maxSize: QUESTIONS_KEPT_READY,
    sizeCalculation: ({ questions }) => questions.length + 1,
  });

  /** Inside a transaction. */
  async current(manager: EntityManager, setId: string): Promise<ReadySet> {
    const { revision } = await manager.findOneOrFail(SetRow, {
      where: { id: setId },
      select: { id: true, revision: true },
    });
    const known = this.ready.get(`${setId} ${revision}`);
    // The transaction that published it may have been rolled back.
    if (known && (await manager.existsBy(SetVersionRow, { setId, revision }))) return known;

    const row = await manager.findOneOrFail(SetRow, { where: { id: setId }, ...FOR_UPDATE });
    const set = await publishForPlay(manager, row);
    const ready = { ...set, extraKeys: extraKeysOf(set) };
    this.ready.set(`${setId} ${row.revision}`, ready);
    return ready;
  }

  async asDealt(
    manager: EntityManager,
    setId: string,
    { id: questionId, revision }: QuestionRef,
  ): Promise<PlayQuestion> {
    return toPlayQuestion(await manager.findOneByOrFail(QuestionRevisionRow, { setId, questionId, revision }));
  }
}
