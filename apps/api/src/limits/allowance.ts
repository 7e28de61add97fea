import { ApiError } from '../http/api-error';

const MAX_KEYS = 100_000;

/** Allows each key a burst, and then one more every `refillMs`. */
export class Allowance {
  /** When each key will have its whole burst again. The least recent comes first. */
  private readonly clearAtMs = new Map<string, number>();

  constructor(private readonly rule: { burst: number; refillMs: number }) {}

  /**
   * Returns what `attempt` found. Only null, a failure, counts. The limit is read again once the outcome is known, so
   * that many guesses sent at once learn no more than the same guesses sent in turn.
   */
  async guard<Found>(key: string, attempt: () => Promise<Found | null>): Promise<Found | null> {
    this.refuseIfSpent(key);
    const found = await attempt();
    this.refuseIfSpent(key);
    if (found === null) this.count(key);
    return found;
  }

  /** For what is rationed even when it succeeds. False when the key has none left. */
  tryTake(key: string): boolean {
    if (this.waitMs(key) > 0) return false;
    this.count(key);
    return true;
  }

  take(key: string): void {
    this.refuseIfSpent(key);
    this.count(key);
  }

  /** Takes back this many of the key's failures, or a part of one. Nothing is saved up beyond its burst. */
  forgive(key: string, failures: number): void {
    const clearAtMs = this.clearAtMs.get(key);
    if (clearAtMs !== undefined) this.clearAtMs.set(key, clearAtMs - failures * this.rule.refillMs);
  }

  private waitMs(key: string): number {
    return this.debtMs(key) - (this.rule.burst - 1) * this.rule.refillMs;
  }

  private refuseIfSpent(key: string): void {
    const waitMs = this.waitMs(key);
    if (waitMs <= 0) return;
    const retryAfterSeconds = Math.ceil(waitMs / 1000);
    throw new ApiError('too-many-attempts', `Too many attempts. Wait ${retryAfterSeconds} s`, {
      retryAfterSeconds,
    });
  }

  private count(key: string): void {
    const clearAtMs = performance.now() + this.debtMs(key) + this.rule.refillMs;
    this.clearAtMs.delete(key);
    this.clearAtMs.set(key, clearAtMs);
    for (const oldest of this.clearAtMs.keys()) {
      if (this.clearAtMs.size <= MAX_KEYS && this.debtMs(oldest) > 0) break;
      this.clearAtMs.delete(oldest);
    }
  }

  private debtMs(key: string): number {
    return Math.max(0, (this.clearAtMs.get(key) ?? 0) - performance.now());
  }
}
