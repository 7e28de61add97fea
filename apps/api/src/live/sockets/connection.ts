import type { Dismissal } from '@teneffus/contracts';
import type { Socket } from 'engine.io';

export const RATE = { burst: 100, perSecond: 30 };
/** Updates that may wait for a device which has stopped reading. It gets a snapshot when it connects again. */
const MAX_BACKLOG = 64;
const GOODBYE_MS = 1000;

export interface Listener {
  hear(message: unknown): void;
  closed(): void;
}

/** One device's socket, over either transport. It passes on parsed JSON, and drops a device that floods or lags. */
export class Connection {
  isOpen = true;
  listener?: Listener;
  readonly openedAtMs = performance.now();
  private hasFallenSilent = false;
  private backlog = 0;
  private credit = RATE.burst;
  private heardAtMs = performance.now();

  constructor(private readonly socket: Socket) {
    socket.on('packet', ({ type, data }: { type: string; data: unknown }) => {
      if (!this.spendCredit()) this.dismiss('flooding');
      else if (type === 'message') this.receive(data);
    });
    socket.on('drain', () => (this.backlog = 0));
    socket.once('close', (reason: string) => {
      this.hasFallenSilent = reason === 'ping timeout';
      this.forget();
    });
  }

  /** A link that dies without a word is noticed only some seconds later. */
  get lastSeenMs(): number {
    return this.hasFallenSilent ? this.heardAtMs : performance.now();
  }

  send(json: string): void {
    if (!this.isOpen) return;
    if (++this.backlog > MAX_BACKLOG) this.cut();
    else this.socket.send(json);
  }

  /** For good: the device does not come back by itself. */
  dismiss(dismissed: Dismissal): void {
    if (!this.isOpen) return;
    this.socket.send(JSON.stringify({ dismissed }));
    this.socket.close();
    this.forget();
    setTimeout(() => this.cut(), GOODBYE_MS).unref();
  }

  /** The device connects again. */
  cut(): void {
    cutSocket(this.socket);
    this.forget();
  }

  private receive(data: unknown): void {
    if (!this.isOpen) return;
    const message = typeof data === 'string' ? parseJson(data) : undefined;
    if (message === undefined) this.dismiss('invalid');
    else this.listener?.hear(message);
  }

  private spendCredit(): boolean {
    const nowMs = performance.now();
    this.credit = Math.min(RATE.burst, this.credit + ((nowMs - this.heardAtMs) * RATE.perSecond) / 1000) - 1;
    this.heardAtMs = nowMs;
    return this.credit >= 0;
  }

  private forget(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.listener?.closed();
  }
}

/** Closed politely, a WebSocket goes on reading for 30 s while the other side does not answer. */
export function cutSocket(socket: Socket): void {
  const { socket: webSocket } = socket.transport as unknown as { socket?: { terminate(): void } };
  socket.close(true);
  webSocket?.terminate();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
