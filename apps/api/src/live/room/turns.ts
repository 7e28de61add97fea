import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '../../database/outage';
import type { RoomWrite } from '../storage/save-rooms';
import type { Room } from './room';

/** A commit costs as much as several answers, and nobody notices this wait. */
const COMMIT_EVERY_MS = 20;
const RETRY_AFTER_MS = 500;
/** A database that takes this long counts as away. */
const PATIENCE_MS = 4000;

export interface TurnsOwner {
  /** Returns the ids of the runs that it could write. The other rooms have a newer owner. */
  save(writes: RoomWrite[]): Promise<Set<string>>;
  saved(room: Room): void;
  drop(room: Room, error?: unknown): void;
  setDatabaseAway(isAway: boolean): void;
}

interface Turn {
  room: Room;
  write: RoomWrite;
}

/** All rooms share one commit at a time. With a commit each, they would queue for a slow disk. */
export class Turns {
  private readonly waiting = new Set<Room>();
  private isRunning = false;
  private isStopped = false;
  private isDatabaseAway = false;
  private nextTurnMs = 0;

  constructor(private readonly owner: TurnsOwner) {}

  wake(room: Room): void {
    this.waiting.add(room);
    if (!this.isRunning) void this.run();
  }

  stop(): void {
    this.isStopped = true;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (this.waiting.size > 0 && !this.isStopped) {
      // Never no wait at all: the embedded database answers without giving the event loop a turn.
      await sleep(Math.max(1, this.nextTurnMs - performance.now()));
      const startMs = performance.now();
      const rooms = [...this.waiting];
      this.waiting.clear();
      const turns: Turn[] = [];
      for (const room of rooms) this.guard(room, () => turns.push({ room, write: room.play() }));
      if (turns.length > 0) await this.commit(turns);
      // On a slow disk, commits back to back would leave the embedded database's thread no time for anything else.
      const tookMs = performance.now() - startMs;
      this.nextTurnMs = startMs + Math.max(COMMIT_EVERY_MS, tookMs + Math.min(tookMs, COMMIT_EVERY_MS));
    }
    this.isRunning = false;
  }

  private async commit(turns: Turn[]): Promise<void> {
    try {
      const owned = await this.saveWhenPossible(turns.map(({ write }) => write));
      for (const { room, write } of turns) {
        if (owned.has(write.runId)) this.guard(room, () => this.owner.saved(room));
        else this.owner.drop(room);
      }
    } catch (error) {
      // One room's fault must not cost the others.
      if (turns.length > 1) for (const turn of turns) await this.commit([turn]);
      else for (const { room } of turns) this.owner.drop(room, error);
    }
  }

  /** A write whose answer was lost may have been committed, so writing it twice is harmless. */
  private async saveWhenPossible(writes: RoomWrite[]): Promise<Set<string>> {
    const patience = setTimeout(() => this.setDatabaseAway(true), PATIENCE_MS).unref();
    try {
      while (!this.isStopped) {
        try {
          return await this.owner.save(writes);
        } catch (error) {
          if (!isOutage(error)) throw error;
          this.setDatabaseAway(true);
          await sleep(RETRY_AFTER_MS);
        }
      }
      return new Set();
    } finally {
      clearTimeout(patience);
      this.setDatabaseAway(false);
    }
  }

  private setDatabaseAway(isAway: boolean): void {
    if (isAway === this.isDatabaseAway || this.isStopped) return;
    this.isDatabaseAway = isAway;
    this.owner.setDatabaseAway(isAway);
  }

  private guard(room: Room, work: () => void): void {
    try {
      if (!room.isDropped) work();
    } catch (error) {
      this.owner.drop(room, error);
    }
  }
}
