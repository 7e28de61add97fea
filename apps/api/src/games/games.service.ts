import { Injectable } from '@nestjs/common';
import { PREPARED_GAMES, TEAM_GAMES, type DrawnTeams, type DrawTeams } from '@teneffus/contracts';
import type {
  GameDetail,
  GameQuery,
  GameSummary,
  Page,
  PageQuery,
  PrepareClassBattle,
  PrepareGame,
} from '@teneffus/contracts';
import { DataSource, In, type EntityManager } from 'typeorm';
import { EnemyTables } from '../battle/enemy-tables';
import { lockUntilCommit } from '../database/locks';
import { pageWindow } from '../database/queries';
import { notFound } from '../http/api-error';
import { RunRow, type PreparedRun } from '../runs/run.entities';
import { seatNames } from '../runs/seats';
import { drawBattleSetup } from './battle-setup';
import { classKey } from './class-key';
import { describePupils, drawTeams } from './class-list';
import { drawCode } from './codes';
import { findPlayable, prepareGame } from './prepare-game';
import { drawQuizSetup } from './quiz-setup';
import { drawWordSetup } from './word-setup';

const STATUSES = { open: ['ready', 'playing'], over: ['finished', 'closed'] };
/** Her live rooms are runs of hers too, and have routes of their own. */
const herGame = (ownerId: string, id: string) => ({ id, ownerId, game: In([...PREPARED_GAMES]) });

/** A teacher's prepared games and their history. */
@Injectable()
export class GamesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly enemyTables: EnemyTables,
  ) {}

  async prepare(ownerId: string, request: PrepareGame): Promise<GameDetail> {
    if (request.game === 'class-battle') return this.prepareBattle(ownerId, request);
    return this.preparing(request, async (manager) => {
      const set = await findPlayable(manager, ownerId, request.setId);
      const id = await prepareGame(manager, { ownerId, request, set }, (drawing) =>
        request.game === 'word' ? drawWordSetup(drawing, request) : drawQuizSetup(drawing, request),
      );
      return detailOf(manager, ownerId, id);
    });
  }

  drawTeams(userId: string, request: DrawTeams): Promise<DrawnTeams> {
    return this.dataSource.transaction((manager) => drawTeams(manager, userId, request));
  }

  async list(ownerId: string, query: GameQuery): Promise<Page<GameSummary>> {
    const { manager } = this.dataSource;
    const [runs, total] = await manager.findAndCount(RunRow, {
      where: {
        ownerId,
        game: In([...(query.kinds ? PREPARED_GAMES : TEAM_GAMES)]),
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
      await manager.update(RunRow, herGame(ownerId, id), await drawCode(manager));
      return detailOf(manager, ownerId, id);
    });
  }

  async delete(ownerId: string, id: string): Promise<void> {
    const { affected } = await this.dataSource.manager.delete(RunRow, herGame(ownerId, id));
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

  /** A class is locked before a set, as it is to set work. */
  private preparing({ classList }: PrepareGame, work: (manager: EntityManager) => Promise<GameDetail>) {
    return this.dataSource.transaction(async (manager) => {
      if (classList) await lockUntilCommit(manager, 'classes');
      return work(manager);
    });
  }

  private async prepareBattle(ownerId: string, request: PrepareClassBattle): Promise<GameDetail> {
    const enemies = await this.enemyTables.contentOf(await this.enemyTables.publishedVersion());
    return this.preparing(request, async (manager) => {
      const set = request.setId === null ? null : await findPlayable(manager, ownerId, request.setId);
      const id = await prepareGame(manager, { ownerId, request, set }, (drawing) =>
        drawBattleSetup(drawing, request, enemies),
      );
      return detailOf(manager, ownerId, id);
    });
  }
}

async function detailOf(manager: EntityManager, ownerId: string, id: string): Promise<GameDetail> {
  const run = await manager.findOneBy(RunRow, herGame(ownerId, id));
  if (!run) throw notFound('game');
  const namesOf = await seatNames(manager, [run]);
  const pupils = await describePupils(manager, run as PreparedRun);
  const classList = pupils.length > 0 && { classId: run.classId, pupils };
  return { ...summarise(run, namesOf(run)), ...classList, setup: run.setup, result: run.result } as GameDetail;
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
