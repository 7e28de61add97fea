import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { PlayerCommand, RoomRole } from '@teneffus/contracts';
import { sizeOf, type Seat } from '@teneffus/engine';
import { DataSource, LessThan, MoreThan } from 'typeorm';
import { causeOf } from '../../command-failure';
import { isOutage } from '../../database/outage';
import { PupilSessionRow } from '../../pupils/sign-in.entities';
import { SchoolService } from '../../school/school.service';
import { hashToken, sameToken } from '../../tokens';
import { ClassList } from '../storage/class-list';
import { closeRoom, closeUnplayable } from '../storage/close-room';
import { Filer, resultOf } from '../storage/filer';
import { RoomRow } from '../storage/room.entity';
import { saveRooms } from '../storage/save-rooms';
import { takeRoom } from '../storage/take-room';
import type { Joining } from './player-commands';
import { Room, type Keeper } from './room';
import { Turns } from './turns';

const BEAT_EVERY_MS = 2000;
const SWEEP_EVERY_MS = 60_000;
const UNLOAD_AFTER_MS = 60_000;
const CLASS_LIST_FRESH_MS = 5000;
const STOP_WITHIN_MS = 4000;
const TRIES_TO_CLOSE = 3;

function roleOf({ joinKey, boardKey, remoteKey }: RoomRow, key: string): RoomRole | null {
  if (sameToken(key, joinKey)) return 'player';
  if (sameToken(key, boardKey)) return 'board';
  return sameToken(key, remoteKey) ? 'remote' : null;
}

function warn(what: string, error: unknown): void {
  if (!isOutage(error)) new Logger().warn(`${what}: ${causeOf(error)}`);
}

/** The rooms that this process owns. One is loaded when a device comes, and unloaded when the last has gone. */
@Injectable()
export class Rooms implements Keeper, OnApplicationBootstrap, OnModuleDestroy {
  private readonly byPin = new Map<string, Room>();
  private readonly loading = new Map<string, Promise<Room | null>>();
  private readonly filer: Filer;
  private readonly turns: Turns;
  private readonly timers: NodeJS.Timeout[] = [];
  private sweeping = Promise.resolve();
  private isStopping = false;

  constructor(
    private readonly dataSource: DataSource,
    private readonly school: SchoolService,
  ) {
    this.filer = new Filer(dataSource);
    this.turns = new Turns({
      save: (writes) => saveRooms(dataSource.manager, writes),
      saved: (room) => this.saved(room),
      drop: (room, error) => this.drop(room, error),
      setDatabaseAway: (isAway) => this.setDatabaseAway(isAway),
    });
  }

  get loadedCount(): number {
    return this.byPin.size;
  }

  onApplicationBootstrap(): void {
    this.timers.push(setInterval(() => this.beat(), BEAT_EVERY_MS).unref());
    this.timers.push(setInterval(() => void this.sweep(), SWEEP_EVERY_MS).unref());
    void this.sweep();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    for (const timer of this.timers) clearInterval(timer);
    const puttingAway = [...this.byPin.values()].map(async (room) => {
      room.interrupt();
      await room.saved();
      await this.filer.finish(room);
    });
    const done = Promise.allSettled([...puttingAway, ...this.loading.values(), this.sweeping, this.filer.idle()]);
    await Promise.race([done, sleep(STOP_WITHIN_MS, undefined, { ref: false })]);
    this.turns.stop();
    for (const room of this.byPin.values()) this.drop(room);
  }

  /** The key is checked first, so that no stranger can make a process take a room from another. */
  async enter(pin: string, key: string): Promise<{ room: Room; role: RoomRole } | null> {
    const loaded = this.byPin.get(pin);
    const row = loaded?.stored.row ?? (await this.dataSource.manager.findOneBy(RoomRow, { pin }));
    const role = row && roleOf(row, key);
    if (!row || !role) return null;
    const room = await this.load(row);
    if (!room) return null;
    this.freshenClassList(room);
    return { room, role };
  }

  async identify({ as }: Extract<PlayerCommand, { type: 'join' }>): Promise<Joining> {
    if ('seat' in as && typeof as.seat === 'number') return { seat: as.seat };
    if ('pupilId' in as) return { pupilId: as.pupilId, isSignedIn: false };
    if (!('token' in as)) return { nickname: 'nickname' in as ? as.nickname : null };
    const current = { tokenHash: hashToken(as.token), expiresAt: MoreThan(new Date()) };
    const session = await this.dataSource.manager.findOneBy(PupilSessionRow, current);
    // A lab lesson's session is had by tapping a name, so it proves no more than a tap at the room's door.
    return { pupilId: session?.pupilId ?? null, isSignedIn: session?.lessonId === null };
  }

  /** Ends the game if need be, files all that it gave, and frees its PIN. It takes the room from any other process. */
  async close(runId: string): Promise<void> {
    for (let tries = 1; tries <= TRIES_TO_CLOSE; tries++) {
      const row = await this.dataSource.manager.findOneBy(RoomRow, { runId });
      const room = row && (await this.load(row));
      if (!room) return;
      const status = room.savedState.stage === 'over' ? 'finished' : 'closed';
      await room.end();
      await this.filer.finish(room);
      const filed = { runId, epoch: room.stored.row.epoch, answersFiled: sizeOf(room.savedState.answers) };
      const isClosed = !room.isDropped && (await closeRoom(this.dataSource, filed, { status, result: resultOf(room) }));
      this.forget(room, { isClosed });
      if (isClosed) return;
    }
    throw new Error('Another process keeps taking the room');
  }

  /** Closes the rooms that have been abandoned, whichever process had them. */
  sweep(): Promise<void> {
    const closeAll = async () => {
      for (const { runId } of await this.dataSource.manager.findBy(RoomRow, { closesAt: LessThan(new Date()) })) {
        if (!this.isStopping) await this.close(runId).catch((error: unknown) => warn('A room was not closed', error));
      }
    };
    this.sweeping = this.sweeping.then(closeAll).catch((error: unknown) => warn('Rooms were not swept', error));
    return this.sweeping;
  }

  wake(room: Room): void {
    this.turns.wake(room);
  }

  drop(room: Room, error?: unknown): void {
    if (error && !room.isDropped) new Logger().error(`A room failed, and is loaded again: ${causeOf(error)}`);
    this.forget(room, { isClosed: false });
  }

  private forget(room: Room, how: { isClosed: boolean }): void {
    if (room.isDropped) return;
    if (this.byPin.get(room.stored.row.pin) === room) this.byPin.delete(room.stored.row.pin);
    room.dispose(how);
  }

  private load({ runId, pin }: RoomRow): Promise<Room | null> {
    const loaded = this.byPin.get(pin);
    if (loaded?.stored.row.runId === runId) return Promise.resolve(loaded);
    const loading = this.loading.get(runId) ?? this.take(runId).finally(() => this.loading.delete(runId));
    this.loading.set(runId, loading);
    return loading;
  }

  private async take(runId: string): Promise<Room | null> {
    const taken = await takeRoom(this.dataSource, runId, await this.school.publicUrl());
    if (!taken) return null;
    const { inputs, seats, classList, ...stored } = taken;
    let room: Room;
    try {
      room = new Room(stored, { inputs, seats, classList }, this);
    } catch (error) {
      new Logger().error(`A room cannot be played on, and is closed: run ${runId}, ${causeOf(error)}`);
      await closeUnplayable(this.dataSource, runId);
      return null;
    }
    this.byPin.set(stored.row.pin, room);
    new Logger().log(`Took a room: run ${runId}, epoch ${stored.row.epoch}`);
    if (this.isStopping) this.drop(room);
    this.introduce(room, [...seats.keys()]);
    return room;
  }

  private saved(room: Room): void {
    this.introduce(room, room.publish());
    this.filer.consider(room);
  }

  private introduce({ table, isDropped }: Room, seats: readonly Seat[]): void {
    const pupils = seats.flatMap((seat) => {
      const pupilId = table.seats.at(seat)?.pupilId;
      return pupilId ? [{ seat, pupilId }] : [];
    });
    if (pupils.length === 0 || isDropped) return;
    table.log.dealer
      .meet?.(this.dataSource.manager, pupils)
      .catch((error: unknown) => warn("Pupils' ratings were not read", error));
  }

  /** So that a pupil whom the teacher has just added finds her name. */
  private freshenClassList(room: Room): void {
    const { classId } = room.stored.run;
    const { classList } = room.table.seats;
    if (!classId || classList.isBeingRead || performance.now() - classList.readAtMs < CLASS_LIST_FRESH_MS) return;
    classList.isBeingRead = true;
    ClassList.read(this.dataSource.manager, classId)
      .then((fresh) => room.updateClassList(fresh))
      .catch((error: unknown) => warn('A class list was not read', error))
      .finally(() => (classList.isBeingRead = false));
  }

  private beat(): void {
    for (const room of this.byPin.values()) {
      const patienceMs = room.savedState.stage === 'over' ? BEAT_EVERY_MS : UNLOAD_AFTER_MS;
      if (room.emptyForMs > patienceMs && this.filer.isDoneWith(room)) this.drop(room);
      else room.beat();
    }
  }

  private setDatabaseAway(isAway: boolean): void {
    new Logger().warn(isAway ? 'The database is away, so live rooms are paused' : 'The database is back');
    this.filer.doubtProgress();
    for (const room of this.byPin.values()) room.setDatabaseAway(isAway);
  }
}
