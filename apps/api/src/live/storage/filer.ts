import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { entriesFrom, sizeOf, type LiveState, type Stage } from '@teneffus/engine';
import type { DataSource, EntityManager } from 'typeorm';
import { causeOf } from '../../command-failure';
import { isOutage } from '../../database/outage';
import { recordAnswers } from '../../runs/answers';
import { RunRow, type StoredResult } from '../../runs/run.entities';
import type { Room } from '../room/room';

/** The embedded database has one connection, so a commit of answers may have to wait for a whole chunk. */
const CHUNK_SIZE = {
  ofGuests: 100,
  /** These also move the learner model. */
  ofClass: 40,
};
/** Filing rests twice as long as it works, so that acknowledgements come first. */
const REST = { perMsOfWork: 2, mostMs: 200 };
const RESULT_EVERY_MS = 60_000;
const STATUS: Record<Stage, RunRow['status']> = { lobby: 'ready', playing: 'playing', over: 'finished' };

// Plain SQL, because building these two cost more than running them. A chunk that a crash loses is filed again.
const BEGIN_CHUNK = `
  SELECT answers_filed AS "answersFiled", set_config('synchronous_commit', 'off', true)
  FROM rooms WHERE run_id = $1 AND epoch = $2`;
const END_CHUNK = 'UPDATE rooms SET answers_filed = $3 WHERE run_id = $1 AND epoch = $2';

interface Progress {
  answersFiled: number;
  /** The state whose result is stored, and when it was. */
  result?: { state: LiveState; atMs: number };
}

class NewerOwner extends Error {}

export function resultOf({ table, savedState }: Room): StoredResult {
  const { answers: _, ...result } = table.mode.game.result(savedState);
  const standings = result.standings.map((one) => ({ ...one, team: savedState.players[one.seat]?.team ?? null }));
  return { ...result, standings };
}

/**
 * Copies rooms' answers and results to where reports read them. Nobody waits for it, and a crash loses nothing by it:
 * it all follows from the log, and the next owner goes on from `answersFiled`.
 */
export class Filer {
  private progress = new WeakMap<Room, Progress>();
  private readonly waiting = new Set<Room>();
  private lastChunk: Promise<unknown> = Promise.resolve();
  private isRunning = false;

  constructor(private readonly dataSource: DataSource) {}

  /** After a failure, it tries again when it is next asked. */
  consider(room: Room): void {
    if (!this.hasWork(room, false)) return;
    this.waiting.add(room);
    if (!this.isRunning) void this.run();
  }

  isDoneWith(room: Room): boolean {
    return !this.hasWork(room, true);
  }

  async finish(room: Room): Promise<void> {
    while (this.hasWork(room, true)) await this.fileInTurn(room);
  }

  /** A database that has crashed may have lost the last chunks. */
  doubtProgress(): void {
    this.progress = new WeakMap();
  }

  idle(): Promise<unknown> {
    return this.lastChunk;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    // A room with more to file goes to the back, so that a large one holds up no other.
    for (const room of this.waiting) {
      this.waiting.delete(room);
      const startMs = performance.now();
      try {
        await this.fileInTurn(room);
        if (this.hasWork(room, false)) this.waiting.add(room);
      } catch (error) {
        const isExpected = error instanceof NewerOwner || isOutage(error);
        if (!isExpected) new Logger().warn(`A room's answers were not filed: ${causeOf(error)}`);
      }
      await sleep(Math.min(REST.mostMs, REST.perMsOfWork * (performance.now() - startMs)), undefined, { ref: false });
    }
    this.isRunning = false;
  }

  private hasWork(room: Room, isLast: boolean): boolean {
    const { answersFiled = 0, result } = this.progress.get(room) ?? {};
    const state = room.savedState;
    if (room.isDropped) return false;
    if (answersFiled < sizeOf(state.answers) || result?.state.stage !== state.stage) return true;
    return result.state !== state && (isLast || performance.now() - result.atMs > RESULT_EVERY_MS);
  }

  private fileInTurn(room: Room): Promise<void> {
    const filed = this.lastChunk.then(() => setImmediate()).then(() => this.fileChunk(room));
    this.lastChunk = filed.catch(() => undefined);
    return filed;
  }

  /** The next answers, or the result once there are none. */
  private async fileChunk(room: Room): Promise<void> {
    if (!this.hasWork(room, true)) return;
    const { runId, epoch } = room.stored.row;
    const progress = await this.dataSource.transaction(async (manager): Promise<Progress> => {
      const [row] = await manager.query<{ answersFiled: number }[]>(BEGIN_CHUNK, [runId, epoch]);
      if (!row) throw new NewerOwner();
      const count = await fileAnswers(manager, room, row.answersFiled);
      const result = count > 0 ? this.progress.get(room)?.result : await storeResult(manager, room);
      // Last, because the room's commits wait for this row's lock.
      const answersFiled = row.answersFiled + count;
      const [, affected] = await manager.query<[unknown, number]>(END_CHUNK, [runId, epoch, answersFiled]);
      if (!affected) throw new NewerOwner();
      return { answersFiled, result };
    });
    this.progress.set(room, progress);
  }
}

async function fileAnswers(manager: EntityManager, { savedState, stored, table }: Room, from: number): Promise<number> {
  const common = { runId: stored.run.id, setId: stored.run.setId, assignmentId: null, answeredAt: new Date() };
  const size = stored.run.classId ? CHUNK_SIZE.ofClass : CHUNK_SIZE.ofGuests;
  const rows = entriesFrom(savedState.answers, from, size).map((answer, place) => ({
    ...answer,
    ...common,
    number: from + place,
    isRetry: answer.isRetry ?? false,
    pupilId: table.seats.at(answer.by ?? answer.seat)?.pupilId ?? null,
  }));
  await recordAnswers(manager, rows);
  return rows.length;
}

async function storeResult(manager: EntityManager, room: Room): Promise<Progress['result']> {
  const state = room.savedState;
  const lastPlayedAt = state.stage === 'lobby' ? null : new Date();
  const change = { status: STATUS[state.stage], result: resultOf(room), clockMs: state.nowMs, lastPlayedAt };
  await manager.update(RunRow, { id: room.stored.run.id }, change);
  return { state, atMs: performance.now() };
}
