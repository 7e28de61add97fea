import type { Seat } from '@teneffus/engine';

/** Longer than a reload or a short drop of the Wi-Fi. After it, the game stops waiting for her. */
export const AWAY_AFTER_MS = 15_000;

/** Of the players whom the game takes to be here, those who have no device just now. */
export class Attendance {
  private readonly offlineSinceMs = new Map<Seat, number>();

  /** Also for a seat that has yet to meet its device. */
  miss(seat: Seat, sinceMs = performance.now()): void {
    this.offlineSinceMs.set(seat, sinceMs);
  }

  /** False if she had been given up, so that the game must be told that she is back. */
  find(seat: Seat): boolean {
    return this.offlineSinceMs.delete(seat);
  }

  /** Those who have been missed for too long. Each is named once. */
  giveUp(): Seat[] {
    const longAgoMs = performance.now() - AWAY_AFTER_MS;
    const seats = [...this.offlineSinceMs].flatMap(([seat, sinceMs]) => (sinceMs <= longAgoMs ? [seat] : []));
    for (const seat of seats) this.offlineSinceMs.delete(seat);
    return seats;
  }
}
