import type { Member } from './member';

/** Sent in one go. Between two lots, the server reads and acknowledges answers. */
const LOT_SIZE = 200;
const TOTALS_EVERY_MS = 200;

/** Decides when members are brought up to date. However often one is named, she gets one update. */
export class Mailbag {
  private readonly due = new Set<Member>();
  private readonly deferred = new Set<Member>();
  private isSending = false;
  private timer?: NodeJS.Timeout;

  constructor(private readonly update: (member: Member) => void) {}

  now(member: Member): void {
    this.due.delete(member);
    this.deferred.delete(member);
    this.update(member);
  }

  soon(member: Member): void {
    this.due.add(member);
    if (this.isSending) return;
    this.isSending = true;
    setImmediate(() => this.sendLot());
  }

  /** For the board's totals, which change with every answer. */
  later(member: Member): void {
    this.deferred.add(member);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      for (const waiting of this.deferred) this.now(waiting);
    }, TOTALS_EVERY_MS).unref();
  }

  empty(): void {
    for (const member of [...this.due, ...this.deferred]) this.now(member);
  }

  private sendLot(): void {
    let left = LOT_SIZE;
    for (const member of this.due) {
      if (left-- === 0) return void setImmediate(() => this.sendLot());
      this.now(member);
    }
    this.isSending = false;
  }
}
