import type { HostCommand, PlayerCommand } from '@teneffus/contracts';
import { HOST, type RoomIntent, type Seat } from '@teneffus/engine';
import { fromNow, HOUR_MS } from '../../time';
import type { ClassList } from '../storage/class-list';
import type { RoomWrite } from '../storage/save-rooms';
import type { TakenRoom } from '../storage/take-room';
import { Attendance } from './attendance';
import { Audience, type News, type Scene, type Venue } from './audience';
import { GameLog, type Reply } from './game-log';
import { lead } from './host-commands';
import type { Member } from './member';
import { join, move, type Joining } from './player-commands';
import { RunClock } from './run-clock';
import { Seats } from './seats';
import type { Order, Table } from './table';

/** With no device left, the whole network is down, and the game must not run on unseen. */
const DESERTED_AFTER_MS = 4000;
/** Commands pile up only while the database is away, when a limit on their rate is not enough. */
const MAX_QUEUED = { ofDevice: 120, ofRoom: 1000, moreBySeat: 4 };
const CLOSES_AFTER_MS = { idle: 2 * HOUR_MS, over: HOUR_MS / 2 };

/** The process that runs a room. */
export interface Keeper {
  /** Gives the room a turn: `play`, a commit, and then `publish`. */
  wake(room: Room): void;
  /** Forgets the room. Its devices connect again, and it is loaded from its log. */
  drop(room: Room, error?: unknown): void;
}

/** One open room in memory. Commands queue up, are carried out together, saved, and only then answered. */
export class Room {
  isDropped = false;
  readonly table: Table;
  private readonly clock: RunClock;
  private readonly audience: Audience;
  private readonly attendance = new Attendance();
  /** For the host's commands that leave no input in the log. */
  private readonly obeyedIds = new Set<string>();
  private queue: (() => void)[] = [];
  private acks: News['acks'] = [];
  private unpublished?: { scene: Scene; news: News; waiterCount: number };
  private readonly waiters: (() => void)[] = [];
  private isDatabaseAway = false;
  private closesAt: Date;
  private lastSeenMs = performance.now();
  private deadlineTimer?: NodeJS.Timeout;

  constructor(
    readonly stored: Omit<TakenRoom, 'inputs' | 'seats' | 'classList'>,
    { inputs, seats: records, classList }: Pick<TakenRoom, 'inputs' | 'seats' | 'classList'>,
    private readonly keeper: Keeper,
  ) {
    const { mode, dealer, run, row, invitation } = stored;
    const log = new GameLog(mode.game, dealer, { ...run, inputs });
    const seats = new Seats(records, classList, mode.game.maxPlayers);
    log.state.players.forEach(({ presence }, seat) => {
      if (presence === 'removed') seats.remove(seat);
      if (presence === 'here') this.attendance.miss(seat);
    });
    seats.takeChanges();

    const pause = row.pause === 'host' ? 'host' : 'interrupted';
    this.table = { mode, log, seats, pause, language: row.language, options: row.options };
    this.clock = new RunClock(Math.max(row.clockMs, log.state.nowMs));
    this.closesAt = row.closesAt;
    this.syncClock();
    const venue = { mode: stored.modeId, title: run.title, className: run.className, game: mode.game, invitation };
    const watch: Venue['watch'] = (seat, lostAtMs) => this.watch(seat, lostAtMs);
    const fail = (error: unknown) => keeper.drop(this, error);
    this.audience = new Audience({ ...venue, seats, clock: this.clock, watch, fail }, this.sceneNow());
  }

  /** The game as far as it is saved. */
  get savedState(): Scene['state'] {
    return this.audience.scene.state;
  }

  get emptyForMs(): number {
    return this.audience.size > 0 ? 0 : performance.now() - this.lastSeenMs;
  }

  admit(member: Member): void {
    if (this.isDropped) member.connection.cut();
    else this.audience.admit(member);
  }

  leave(member: Member): void {
    this.audience.leave(member);
    this.lastSeenMs = Math.max(this.lastSeenMs, member.connection.lastSeenMs);
  }

  join(member: Member, id: string, joining: Joining): void {
    this.order(member, id, (order) => join(this.table, member.secretHash, joining, order));
  }

  move(member: Member, command: Extract<PlayerCommand, { type: 'move' }>): void {
    this.order(member, command.id, (order) => move(this.table, member.secretHash, command.move, order));
  }

  refuse(member: Member, id: string): void {
    this.order(member, id, ({ reply }) => reply('invalid'));
  }

  /** The host's commands are few, so each is stepped alone, and sees all that came before it. */
  lead(member: Member, command: HostCommand): void {
    this.order(member, command.id, (order) => {
      if (this.obeyedIds.has(command.id)) return order.reply();
      const reply: Reply = (refusal) => {
        if (!refusal) this.obeyedIds.add(command.id);
        order.reply(refusal);
      };
      this.table.log.step(order.atMs);
      lead(this.table, command, { ...order, reply });
      this.table.log.step(order.atMs);
    });
  }

  /** Ends the game, as the host would. */
  end(): Promise<void> {
    this.log(HOST, { type: 'end' });
    return this.saved();
  }

  /** Settles after the next commit, or when the room is dropped. */
  saved(): Promise<void> {
    if (this.isDropped) return Promise.resolve();
    this.keeper.wake(this);
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  updateClassList(classList: ClassList): void {
    this.table.seats.classList = classList;
    this.audience.refresh(true);
  }

  /** Called every few seconds. The write that follows saves the clock, and shows whether the room is still ours. */
  beat(): void {
    if (this.emptyForMs > DESERTED_AFTER_MS) this.interrupt();
    for (const seat of this.attendance.giveUp()) this.log(seat, { type: 'away' });
    this.keeper.wake(this);
  }

  interrupt(): void {
    this.table.pause ??= 'interrupted';
    this.syncClock();
  }

  setDatabaseAway(isAway: boolean): void {
    this.isDatabaseAway = isAway;
    if (!isAway) return this.keeper.wake(this);
    this.interrupt();
    this.audience.scene = { ...this.audience.scene, pause: 'database' };
    this.audience.refresh(false);
  }

  /** Carries out what has queued up, and returns what must be saved before `publish`. */
  play(): RoomWrite {
    const { log, seats } = this.table;
    const { queue } = this;
    this.queue = [];
    for (const carryOut of queue) carryOut();
    log.step(this.clock.now());
    this.syncClock();

    const { firstNumber, inputs, events } = log.takeNews();
    for (const { type, seat } of inputs) if (type === 'join') this.attendance.miss(seat);
    const changes = seats.takeChanges();
    const news = { inputs, events, acks: this.acks, changedSeats: changes.map(({ seat }) => seat) };
    this.acks = [];
    this.unpublished = { scene: this.sceneNow(), news, waiterCount: this.waiters.length };
    if (inputs.length + news.acks.length > 0) {
      this.closesAt = fromNow(log.state.stage === 'over' ? CLOSES_AFTER_MS.over : CLOSES_AFTER_MS.idle);
    }
    const { runId, epoch } = this.stored.row;
    const { options, pause } = this.table;
    const { closesAt } = this;
    return { runId, epoch, clockMs: this.clock.now(), options, pause, closesAt, firstNumber, inputs, seats: changes };
  }

  /** Returns the seats that are new or have changed. */
  publish(): Seat[] {
    if (!this.unpublished) return [];
    const { scene, news, waiterCount } = this.unpublished;
    this.unpublished = undefined;
    // The room may have been interrupted while this was being saved.
    this.audience.show({ ...scene, pause: this.sceneNow().pause }, news);
    for (const resolve of this.waiters.splice(0, waiterCount)) resolve();

    clearTimeout(this.deadlineTimer);
    const deadlineMs = this.clock.isRunning ? this.table.mode.game.deadline(scene.state) : null;
    if (deadlineMs !== null) {
      this.deadlineTimer = setTimeout(() => this.keeper.wake(this), Math.max(0, deadlineMs - this.clock.now())).unref();
    }
    return news.changedSeats;
  }

  /** Its devices are told if it has closed, and else connect again. */
  dispose({ isClosed }: { isClosed: boolean }): void {
    this.isDropped = true;
    clearTimeout(this.deadlineTimer);
    if (isClosed) this.audience.flush();
    for (const { connection } of this.audience.members) {
      if (isClosed) connection.dismiss('gone');
      else connection.cut();
    }
    for (const resolve of this.waiters) resolve();
  }

  private order(member: Member, id: string, carryOut: (order: Order) => void): void {
    if (++member.queuedCount > MAX_QUEUED.ofDevice) return member.connection.dismiss('flooding');
    const most = MAX_QUEUED.ofRoom + MAX_QUEUED.moreBySeat * this.table.seats.count;
    // The device keeps the command, and sends it again.
    if (this.isDatabaseAway && this.queue.length >= most) return member.connection.cut();
    const reply: Reply = (refused) => void this.acks.push({ member, ack: refused ? { id, refused } : { id } });
    const order = { id, atMs: this.clock.now(), reply };
    this.enqueue(() => {
      member.queuedCount--;
      carryOut(order);
    });
  }

  private log(seat: Seat, intent: RoomIntent): void {
    const atMs = this.clock.now();
    this.enqueue(() => this.table.log.offerOwn(seat, atMs, intent));
  }

  private enqueue(carryOut: () => void): void {
    this.queue.push(carryOut);
    this.keeper.wake(this);
  }

  private watch(seat: Seat, lostAtMs?: number): void {
    if (lostAtMs !== undefined) this.attendance.miss(seat, lostAtMs);
    else if (!this.attendance.find(seat)) this.log(seat, { type: 'back' });
  }

  private syncClock(): void {
    const isPlaying = this.table.log.state.stage === 'playing';
    if (!isPlaying) this.table.pause = null;
    this.clock.setRunning(isPlaying && this.table.pause === null);
  }

  private sceneNow(): Scene {
    const { log, options, pause } = this.table;
    return { state: log.state, options, pause: this.isDatabaseAway ? 'database' : pause };
  }
}
