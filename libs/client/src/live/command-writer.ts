import type { Outgoing } from './live-state';

/** Well inside what the server allows a connection: 30 messages a second, bursts of 100, and 16 kB each. */
const BURST = 50;
const MS_A_MESSAGE = 50;
const MOST_BYTES = 8000;
/** A room acknowledges within a fraction of a second. The socket's own heartbeat takes far longer to miss. */
export const ACK_WITHIN_MS = 5000;

export interface WriterListener {
  write(text: string): void;
  /** The server would drop every connection that sent this one. */
  tooLarge(id: string): void;
  unanswered(): void;
}

/** Writes pending commands to one connection, in order and at a pace that the server takes, and watches for its answers. */
export class CommandWriter {
  private readonly written = new WeakSet<Outgoing>();
  private awaited: Outgoing | undefined;
  /** When the messages written so far would all have gone, at the steady pace. */
  private paidUntilMs = 0;
  private paceTimer: ReturnType<typeof setTimeout> | undefined;
  private ackTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly listener: WriterListener) {}

  /** `expectsAcks` is false while the room cannot save, when silence says nothing about the link. */
  offer(outgoing: readonly Outgoing[], expectsAcks: boolean): void {
    clearTimeout(this.paceTimer);
    const due = outgoing.filter(({ isHeld }) => !isHeld);
    this.watch(expectsAcks ? due[0] : undefined);
    for (const each of due) {
      if (this.written.has(each)) continue;
      if (!this.takeTurn()) {
        this.paceTimer = setTimeout(() => this.offer(outgoing, expectsAcks), MS_A_MESSAGE);
        return;
      }
      this.written.add(each);
      const text = JSON.stringify(each.command);
      // Giving it up changes what is pending, which brings the next offer.
      if (new Blob([text]).size > MOST_BYTES) return this.listener.tooLarge(each.command.id);
      this.listener.write(text);
    }
  }

  stop(): void {
    clearTimeout(this.paceTimer);
    clearTimeout(this.ackTimer);
  }

  private takeTurn(): boolean {
    const nowMs = performance.now();
    if (this.paidUntilMs - nowMs >= BURST * MS_A_MESSAGE) return false;
    this.paidUntilMs = Math.max(this.paidUntilMs, nowMs) + MS_A_MESSAGE;
    return true;
  }

  private watch(oldest: Outgoing | undefined): void {
    if (oldest === this.awaited) return;
    this.awaited = oldest;
    clearTimeout(this.ackTimer);
    if (oldest) this.ackTimer = setTimeout(() => this.listener.unanswered(), ACK_WITHIN_MS);
  }
}
