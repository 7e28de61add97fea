import { Injectable } from '@nestjs/common';
import type { Page, PageQuery, RoomDetail, RoomPlayer, RoomQuery, RoomSummary } from '@teneffus/contracts';
import { DataSource, In, type EntityManager } from 'typeorm';
import { teaches } from '../../classes/class-rows';
import { pageWindow } from '../../database/queries';
import { RunRow } from '../../runs/run.entities';
import { RoomRow } from '../storage/room.entity';
import { roomPlayers } from './room-players';
import { roomQuestions, roomTally } from './room-questions';
import { findHerRoomRun, herRoomRuns, keysOf, type RoomRun } from './room-rows';

/** A setup holds a whole set, and a result thousands of standings, so a list reads neither. */
const LISTED = ['id', 'game', 'title', 'className', 'status', 'createdAt', 'lastPlayedAt'] as const;
type ListedRun = Pick<RoomRun, (typeof LISTED)[number]>;

const IS_OPEN = 'EXISTS (SELECT FROM rooms WHERE rooms.run_id = run.id)';

/** Reads a teacher's rooms from the database alone, so any process can answer for any room. */
@Injectable()
export class RoomHistory {
  constructor(private readonly dataSource: DataSource) {}

  async list(ownerId: string, query: RoomQuery): Promise<Page<RoomSummary>> {
    const { manager } = this.dataSource;
    const { skip, take } = pageWindow(query);
    const hers = manager.createQueryBuilder(RunRow, 'run').where(herRoomRuns(ownerId));
    if (query.status) hers.andWhere(query.status === 'open' ? IS_OPEN : `NOT ${IS_OPEN}`);
    const [runs, total] = await hers
      .select(LISTED.map((column) => `run.${column}`))
      .orderBy({ 'run.createdAt': 'DESC', 'run.id': 'ASC' })
      .offset(skip)
      .limit(take)
      .getManyAndCount();
    const rooms = await manager.findBy(RoomRow, { runId: In(runs.map(({ id }) => id)) });
    const counts = await playerCounts(manager, runs);
    const items = (runs as ListedRun[]).map((run) =>
      summarise(
        run,
        rooms.find(({ runId }) => runId === run.id),
        counts.get(run.id),
      ),
    );
    return { items, total };
  }

  async read(ownerId: string, id: string): Promise<RoomDetail> {
    const { manager } = this.dataSource;
    const run = await findHerRoomRun(manager, ownerId, id);
    const room = (await manager.findOneBy(RoomRow, { runId: id })) ?? undefined;
    return {
      ...summarise(run, room, run.result.standings.length),
      keys: room ? keysOf(room) : null,
      settings: run.roomSettings,
      classId: run.classId && (await teaches(manager, ownerId, run.classId)) ? run.classId : null,
      teams: run.result.teams.map(({ team, score, rank }) => ({ team, score, rank })),
      ...(await roomTally(manager, run)),
      questions: await roomQuestions(manager, run),
    };
  }

  async players(ownerId: string, id: string, query: PageQuery): Promise<Page<RoomPlayer>> {
    const { manager } = this.dataSource;
    return roomPlayers(manager, await findHerRoomRun(manager, ownerId, id), query);
  }
}

async function playerCounts(manager: EntityManager, runs: RunRow[]): Promise<Map<string, number>> {
  const rows = await manager.query<{ id: string; count: number }[]>(
    `SELECT id, jsonb_array_length(result -> 'standings') AS count FROM runs WHERE id = ANY($1)`,
    [runs.map(({ id }) => id)],
  );
  return new Map(rows.map(({ id, count }) => [id, count]));
}

function summarise(run: ListedRun, room: RoomRow | undefined, playerCount = 0): RoomSummary {
  const { id, game: mode, title, className, status } = run;
  return {
    ...{ id, mode, title, className, status, playerCount },
    pin: room?.pin ?? null,
    createdAt: run.createdAt.toISOString(),
    lastPlayedAt: run.lastPlayedAt?.toISOString() ?? null,
  };
}
