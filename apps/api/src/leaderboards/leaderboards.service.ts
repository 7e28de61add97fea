import { Injectable } from '@nestjs/common';
import type { Entry, Page, PageQuery } from '@teneffus/contracts';
import { Any, DataSource, In, LessThan, MoreThan, type EntityManager } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { pageWindow } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { storeGuestRun, type FinishedRun } from '../runs/guest-runs';
import { SeatRow } from '../runs/run.entities';
import { EntryRow } from './entry.entity';
import { playerKey, refuseBadNickname } from './nicknames';

export type RankedRun = FinishedRun & Pick<EntryRow, 'board' | 'score' | 'reach'> & { isBestOnly?: boolean };

const LISTED = { isRemoved: false, isOutdone: false };

@Injectable()
export class Leaderboards {
  /** Each costs a replay. The burst lets several labs behind one address finish at the same bell. */
  private readonly replays = new Allowance({ burst: 300, refillMs: 1000 });

  constructor(private readonly dataSource: DataSource) {}

  /** Ranks what `verify` returns, unless the run with this id is ranked already. An outdone run gets its better's entry. */
  async rankOnce(
    { id, nickname, network }: { id: string; nickname: string; network: string },
    verify: () => Promise<RankedRun>,
  ): Promise<Entry> {
    const known = await this.find(this.dataSource.manager, id);
    if (known) return known;
    refuseBadNickname(nickname);
    this.replays.take(network);
    const { board, score, reach, isBestOnly, ...run } = await verify();

    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'leaderboards');
      const meanwhile = await this.find(manager, id);
      if (meanwhile) return meanwhile;
      await storeGuestRun(manager, id, nickname, run);
      const player = isBestOnly ? playerKey(nickname) : null;
      if (player) await manager.update(EntryRow, { board, player, score: LessThan(score) }, { isOutdone: true });
      const isOutdone = player !== null && (await manager.existsBy(EntryRow, { board, player, ...LISTED }));
      const row = { runId: id, board, score, reach, rankedAt: new Date(), isRemoved: false, player, isOutdone };
      await manager.insert(EntryRow, row);
      return listingOf(manager, row);
    });
  }

  async page(board: string, query: PageQuery): Promise<Page<Entry>> {
    const { manager } = this.dataSource;
    const window = pageWindow(query);
    const [rows, total] = await manager.findAndCount(EntryRow, {
      where: { board, ...LISTED },
      order: { score: 'DESC', rankedAt: 'ASC', runId: 'ASC' },
      ...window,
    });
    const seats = await manager.findBy(SeatRow, { runId: In(rows.map(({ runId }) => runId)) });
    const nameIn = (row: EntryRow) => seats.find(({ runId }) => runId === row.runId)?.name ?? '';
    return { items: rows.map((row, place) => describe(row, window.skip + place + 1, nameIn(row))), total };
  }

  /** Erases the nickname too, which is usually why it is removed. A player's other scores go with it. */
  remove(runId: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'leaderboards');
      const row = await manager.findOneBy(EntryRow, { runId });
      if (!row) throw notFound('entry');
      const rows = row.player ? await manager.findBy(EntryRow, { player: row.player }) : [row];
      const runs = { runId: Any(rows.map((each) => each.runId)) };
      await manager.update(EntryRow, runs, { isRemoved: true, player: null });
      await manager.update(SeatRow, runs, { name: '' });
    });
  }

  private async find(manager: EntityManager, runId: string): Promise<Entry | null> {
    const row = await manager.findOneBy(EntryRow, { runId });
    if (!row) return null;
    if (row.isRemoved) throw new ApiError('run-closed', 'A teacher has removed this run');
    return listingOf(manager, row);
  }
}

async function listingOf(manager: EntityManager, row: EntryRow): Promise<Entry> {
  const { board, player } = row;
  const best = row.isOutdone && player ? await manager.findOneByOrFail(EntryRow, { board, player, ...LISTED }) : row;
  const { name } = await manager.findOneByOrFail(SeatRow, { runId: best.runId });
  return describe(best, await rankOf(manager, best), name);
}

async function rankOf(manager: EntityManager, { board, score, rankedAt }: EntryRow): Promise<number> {
  const listed = { board, ...LISTED };
  const ahead = [
    { ...listed, score: MoreThan(score) },
    { ...listed, score, rankedAt: LessThan(rankedAt) },
  ];
  return (await manager.countBy(EntryRow, ahead)) + 1;
}

function describe({ runId, score, reach, rankedAt }: EntryRow, rank: number, nickname: string): Entry {
  return { id: runId, rank, nickname, score, reach, rankedAt: rankedAt.toISOString() };
}
