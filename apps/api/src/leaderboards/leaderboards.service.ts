import { Injectable } from '@nestjs/common';
import type { Entry, Page, PageQuery } from '@teneffus/contracts';
import { DataSource, In, LessThan, MoreThan, type EntityManager } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { pageWindow } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { storeGuestRun, type FinishedRun } from '../runs/guest-runs';
import { SeatRow } from '../runs/run.entities';
import { EntryRow } from './entry.entity';
import { refuseBadNickname } from './nicknames';

export type RankedRun = FinishedRun & Pick<EntryRow, 'board' | 'score' | 'reach'>;

@Injectable()
export class Leaderboards {
  /** Each costs a replay. The burst lets several labs behind one address finish at the same bell. */
  private readonly replays = new Allowance({ burst: 300, refillMs: 1000 });

  constructor(private readonly dataSource: DataSource) {}

  /** Ranks what `verify` returns, unless the run with this id is ranked already. */
  async rankOnce(
    { id, nickname, network }: { id: string; nickname: string; network: string },
    verify: () => Promise<RankedRun>,
  ): Promise<Entry> {
    const known = await this.find(this.dataSource.manager, id);
    if (known) return known;
    refuseBadNickname(nickname);
    this.replays.take(network);
    const { board, score, reach, ...run } = await verify();

    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'leaderboards');
      const meanwhile = await this.find(manager, id);
      if (meanwhile) return meanwhile;
      await storeGuestRun(manager, id, nickname, run);
      const row = { runId: id, board, score, reach, rankedAt: new Date(), isRemoved: false };
      await manager.insert(EntryRow, row);
      return describe(row, await rankOf(manager, row), nickname);
    });
  }

  async page(board: string, query: PageQuery): Promise<Page<Entry>> {
    const { manager } = this.dataSource;
    const window = pageWindow(query);
    const [rows, total] = await manager.findAndCount(EntryRow, {
      where: { board, isRemoved: false },
      order: { score: 'DESC', rankedAt: 'ASC', runId: 'ASC' },
      ...window,
    });
    const seats = await manager.findBy(SeatRow, { runId: In(rows.map(({ runId }) => runId)) });
    const nameIn = (row: EntryRow) => seats.find(({ runId }) => runId === row.runId)?.name ?? '';
    return { items: rows.map((row, place) => describe(row, window.skip + place + 1, nameIn(row))), total };
  }

  /** Erases the nickname too, which is usually why it is removed. */
  remove(runId: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const { affected } = await manager.update(EntryRow, { runId }, { isRemoved: true });
      if (!affected) throw notFound('entry');
      await manager.update(SeatRow, { runId }, { name: '' });
    });
  }

  private async find(manager: EntityManager, runId: string): Promise<Entry | null> {
    const row = await manager.findOneBy(EntryRow, { runId });
    if (!row) return null;
    if (row.isRemoved) throw new ApiError('run-closed', 'A teacher has removed this run');
    return describe(row, await rankOf(manager, row), (await manager.findOneByOrFail(SeatRow, { runId })).name);
  }
}

async function rankOf(manager: EntityManager, { board, score, rankedAt }: EntryRow): Promise<number> {
  const listed = { board, isRemoved: false };
  const ahead = [
    { ...listed, score: MoreThan(score) },
    { ...listed, score, rankedAt: LessThan(rankedAt) },
  ];
  return (await manager.countBy(EntryRow, ahead)) + 1;
}

function describe({ runId, score, reach, rankedAt }: EntryRow, rank: number, nickname: string): Entry {
  return { id: runId, rank, nickname, score, reach, rankedAt: rankedAt.toISOString() };
}
