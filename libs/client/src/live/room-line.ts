import type { Action } from '@ngrx/store';
import type { Hello, ServerMessage } from '@teneffus/contracts';
import { CommandWriter } from './command-writer';
import type { LiveRoomState, RoomEntry } from './live-state';
import { RoomSocketActions } from './live.actions';
import type { Dial, Transport, Wire } from './wire';

/** Some proxies neither pass a WebSocket nor refuse it. */
const OPEN_WITHIN_MS: Record<Transport, number> = { websocket: 3000, polling: 8000 };
/** After a restart, the server first reads the room from its log. */
const SNAPSHOT_WITHIN_MS = 8000;
const RETRY_MS = { first: 500, longest: 5000 };

/** Keeps a device connected to its room, over one wire after another, until it is dismissed or stopped. */
export class RoomLine {
  private transport: Transport = 'websocket';
  private wire: Wire | null = null;
  /** Only a wire that has brought its snapshot has one. */
  private writer: CommandWriter | null = null;
  /** Attempts in a row that brought no snapshot. */
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  constructor(
    private readonly dial: Dial,
    private readonly entry: RoomEntry,
    private readonly tell: (action: Action) => void,
  ) {}

  /** Starts afresh, in place of any wire or wait. */
  connect(): void {
    if (this.isStopped) return;
    this.hangUp();
    this.failUnlessWithin(OPEN_WITHIN_MS[this.transport]);
    this.wire = this.dial(this.entry.pin, this.transport, {
      opened: () => this.greet(),
      received: (message) => this.receive(message),
      closed: () => this.retry(),
    });
  }

  offer({ outgoing, room }: LiveRoomState): void {
    this.writer?.offer(outgoing, room?.pause !== 'database');
  }

  networkReturned(): void {
    if (!this.writer) this.connect();
  }

  /** A wire that has slept may look open and be dead, and the device's clock may have stood still. A snapshot mends both. */
  woke(): void {
    if (this.isStopped) return;
    this.connect();
    this.tell(RoomSocketActions.woke());
  }

  stop(): void {
    this.isStopped = true;
    this.hangUp();
  }

  private greet(): void {
    const { key, secret } = this.entry;
    this.failUnlessWithin(SNAPSHOT_WITHIN_MS);
    this.wire?.send(JSON.stringify({ type: 'hello', key, secret } satisfies Hello));
  }

  private receive(message: ServerMessage): void {
    if ('dismissed' in message) {
      this.stop();
      return this.tell(RoomSocketActions.dismissed({ dismissal: message.dismissed }));
    }
    clearTimeout(this.timer);
    this.failures = 0;
    this.writer ??= new CommandWriter({
      write: (text) => this.wire?.send(text),
      tooLarge: (id) => this.tell(RoomSocketActions.gaveUp({ id, reason: 'invalid' })),
      unanswered: () => this.retry(),
    });
    this.tell(RoomSocketActions.updated({ update: message, deviceMs: performance.now() }));
  }

  /** What has worked is tried again. What has not is followed at once by the other transport, and only then by a wait. */
  private retry(): void {
    if (this.writer && this.wire) this.transport = this.wire.transport();
    else {
      this.transport = this.transport === 'websocket' ? 'polling' : 'websocket';
      this.failures += 1;
      if (this.failures % 2 === 1) return this.connect();
    }
    this.hangUp();
    // The jitter keeps a whole school from knocking at the same moment after a restart.
    const waitMs = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** (this.failures / 2)) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.connect(), waitMs);
    this.tell(RoomSocketActions.lost());
  }

  private failUnlessWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), ms);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.writer?.stop();
    this.wire?.hangUp();
    this.writer = this.wire = null;
  }
}
