import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { GameDetail, GameQuery, GameSummary, Page, PageQuery, PrepareGame } from '@teneffus/contracts';
import { DataSource, In, type EntityManager } from 'typeorm';
import { insertAll, pageWindow } from '../database/queries';
import { notFound } from '../http/api-error';
import { GAMES } from '../runs/game-registry';
import { RunRow, SeatRow, type PreparedRun } from '../runs/run.entities';
import { seatNames } from '../runs/seats';
import { findReadable, refuseIfDeleted } from '../sets/set-rows';
import { classKey } from './class-key';
import { drawCode } from './codes';
import { drawSetup } from './setups';

const STATUSES = { open: ['ready', 'playing'], over: ['finished', 'closed'] };

/** A teacher's prepared games and their history. */
@Injectable()
export class GamesService {
  constructor(private readonly dataSource: DataSource) {}

  prepare(ownerId: string, request: PrepareGame): Promise<GameDetail> {
    return this.dataSource.transaction(async (manager) => {
      const set = await findReadable(manager, ownerId, request.setId);
      refuseIfDeleted(set);
      const seed = randomInt(2 ** 31);
      const setup = await drawSetup(request.game, { manager, set, ownerId, seed }, request);
      const game = GAMES[request.game];
      const { answers, ...result } = game.result(game.start(setup, seed));

      const id = randomUUID();
      await manager.insert(RunRow, {
        ...{ id, ownerId, seed, setup, result },
        ...(await drawCode(manager)),
        game: request.game,
        rulesVersion: game.rulesVersion,
        setId: set.id,
        setRevision: set.revision,
        title: set.title,
        className: request.className,
        classKey: classKey(request.className),
        status: 'ready',
        clockMs: 0,
        createdAt: new Date(),
      });
      const seats = request.teamNames.map((name, seat) => ({ runId: id, seat, name }));
      await insertAll(manager, SeatRow, seats);
      return detailOf(manager, ownerId, id);
    });
  }

  async list(ownerId: string, query: GameQuery): Promise<Page<GameSummary>> {
    const { manager } = this.dataSource;
    const [runs, total] = await manager.findAndCount(RunRow, {
      where: {
        ownerId,
        ...(query.status && { status: In(STATUSES[query.status]) }),
        ...(query.className && { classKey: classKey(query.className) }),
      },
      order: { createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(query),
    });
    const namesOf = await seatNames(manager, runs);
    return { items: runs.map((run) => summarise(run, namesOf(run))), total };
  }

  read(ownerId: string, id: string): Promise<GameDetail> {
    return detailOf(this.dataSource.manager, ownerId, id);
  }

  renewCode(ownerId: string, id: string): Promise<GameDetail> {
    return this.dataSource.transaction(async (manager) => {
      await manager.update(RunRow, { id, ownerId }, await drawCode(manager));
      return detailOf(manager, ownerId, id);
    });
  }

  async delete(ownerId: string, id: string): Promise<void> {
    const { affected } = await this.dataSource.manager.delete(RunRow, { id, ownerId });
    if (!affected) throw notFound('game');
  }

  /** Each class once, spelt as she last typed it. */
  async classNames(ownerId: string, query: PageQuery): Promise<Page<string>> {
    const classes = await this.dataSource.query<{ name: string }[]>(
      `SELECT (array_agg(class_name ORDER BY created_at DESC))[1] AS name FROM runs
       WHERE owner_id = $1 AND class_key <> '' GROUP BY class_key ORDER BY max(created_at) DESC`,
      [ownerId],
    );
    const { skip, take } = pageWindow(query);
    return { items: classes.slice(skip, skip + take).map(({ name }) => name), total: classes.length };
  }
}

async function detailOf(manager: EntityManager, ownerId: string, id: string): Promise<GameDetail> {
  const run = await manager.findOneBy(RunRow, { id, ownerId });
  if (!run) throw notFound('game');
  const namesOf = await seatNames(manager, [run]);
  return { ...summarise(run, namesOf(run)), setup: run.setup, result: run.result } as GameDetail;
}

function summarise(owned: RunRow, teamNames: string[]): GameSummary {
  const run = owned as PreparedRun;
  const { id, game, status, setId, className } = run;
  return {
    ...{ id, game, status, setId, className, teamNames },
    setTitle: run.title,
    standings: run.result.standings.map(({ seat, score, rank }) => ({ seat, score, rank })),
    code: run.codeExpiresAt > new Date() ? run.code : null,
    codeExpiresAt: run.codeExpiresAt.toISOString(),
    createdAt: run.createdAt.toISOString(),
    lastPlayedAt: run.lastPlayedAt?.toISOString() ?? null,
  };
}
