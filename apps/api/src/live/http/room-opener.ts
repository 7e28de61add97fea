import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { MAX_OPEN_ROOMS, type OpenRoom, type RoomKeys } from '@teneffus/contracts';
import type { PlaySet } from '@teneffus/questions';
import { DataSource, type EntityManager } from 'typeorm';
import { EnemyTables } from '../../battle/enemy-tables';
import { LevelPacks } from '../../candy/level-packs';
import { lockHerClass } from '../../classes/class-rows';
import { classKey } from '../../games/class-key';
import { drawCode } from '../../games/codes';
import { freezeCorrected } from '../../games/drawing';
import { findPlayable } from '../../games/prepare-game';
import { ApiError } from '../../http/api-error';
import { RunRow } from '../../runs/run.entities';
import { fromNow, HOUR_MS } from '../../time';
import { newToken } from '../../tokens';
import { MODES } from '../modes/modes';
import { RoomRow } from '../storage/room.entity';
import { keysOf, openRooms } from './room-rows';

/** How long a room waits for its first visitor. */
const UNUSED_MS = 2 * HOUR_MS;

/** Stores a new room. No process holds it until somebody connects. */
@Injectable()
export class RoomOpener {
  constructor(
    private readonly dataSource: DataSource,
    private readonly enemyTables: EnemyTables,
    private readonly levelPacks: LevelPacks,
  ) {}

  async open(ownerId: string, request: OpenRoom): Promise<RoomKeys> {
    const { classId } = request;
    const { set, setRevision } = await this.dataSource.transaction((manager) => freezeSet(manager, ownerId, request));
    const mode = MODES[request.mode];

    const [id, seed] = [randomUUID(), randomInt(2 ** 31)];
    const { enemyTables, levelPacks } = this;
    const { setup, title = '' } = await mode.draw({ seed, set, enemyTables, levelPacks }, request);
    const { answers, ...result } = mode.game.result(mode.game.start(setup, seed));

    return this.dataSource.transaction(async (manager) => {
      // The class may have changed hands while the setup was drawn.
      const className = classId === null ? '' : (await lockHerClass(manager, ownerId, classId)).name;
      const room = await drawRoom(manager, id, request);
      // Drawing took the codes' lock, so two requests cannot both have her last place.
      await refuseIfTooMany(manager, ownerId);
      await manager.insert(RunRow, {
        ...{ id, ownerId, seed, result, classId, className, setRevision },
        setup: setup as object,
        roomSettings: request,
        game: request.mode,
        rulesVersion: mode.game.rulesVersion,
        setId: set?.id ?? null,
        title: set?.title ?? title,
        classKey: classKey(className),
        status: 'ready',
        clockMs: 0,
        createdAt: new Date(),
      });
      await manager.insert(RoomRow, room);
      return keysOf(room);
    });
  }
}

async function freezeSet(
  manager: EntityManager,
  ownerId: string,
  request: OpenRoom,
): Promise<{ set: PlaySet | null; setRevision: number | null }> {
  if (request.classId !== null) await lockHerClass(manager, ownerId, request.classId);
  if (!('setId' in request) || request.setId === null) return { set: null, setRevision: null };
  const row = await findPlayable(manager, ownerId, request.setId);
  return { set: await freezeCorrected(manager, row, ownerId, request.classId), setRevision: row.revision };
}

async function drawRoom(manager: EntityManager, runId: string, request: OpenRoom): Promise<RoomRow> {
  const { classId, language, generatesNames, showsQuestion } = request;
  const { code: pin } = await drawCode(manager);
  const { code: boardCode } = await drawCode(manager, pin);
  return {
    ...{ runId, pin, boardCode, language },
    ...{ joinKey: newToken(), boardKey: newToken(), remoteKey: newToken() },
    options: { isLocked: false, allowsNicknames: classId === null, generatesNames, showsQuestion },
    ...{ epoch: 0, clockMs: 0, pause: null, answersFiled: 0, closesAt: fromNow(UNUSED_MS) },
  };
}

async function refuseIfTooMany(manager: EntityManager, ownerId: string): Promise<void> {
  if ((await openRooms(manager).where('run.ownerId = :ownerId', { ownerId }).getCount()) < MAX_OPEN_ROOMS) return;
  throw new ApiError('too-many-rooms', `A teacher may have ${MAX_OPEN_ROOMS} rooms open. Close one first`);
}
