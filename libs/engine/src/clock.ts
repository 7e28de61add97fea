/** A countdown, held as timestamps so that it is right however seldom it is read. */
export interface Clock {
  /** What was left at `sinceMs`, or what is left while stopped. */
  readonly leftMs: number;
  /** The run time at which it was last started. Null while stopped. */
  readonly sinceMs: number | null;
}

export function stoppedClock(leftMs: number): Clock {
  return { leftMs, sinceMs: null };
}

export function timeLeft({ leftMs, sinceMs }: Clock, nowMs: number): number {
  return sinceMs === null ? leftMs : Math.max(0, leftMs - Math.max(0, nowMs - sinceMs));
}

export function startClock(clock: Clock, nowMs: number): Clock {
  return { leftMs: timeLeft(clock, nowMs), sinceMs: nowMs };
}

export function stopClock(clock: Clock, nowMs: number): Clock {
  return stoppedClock(timeLeft(clock, nowMs));
}

/** The run time at which the clock reaches 0. A stopped clock never does. */
export function clockEnd({ leftMs, sinceMs }: Clock): number {
  return sinceMs === null ? Infinity : sinceMs + leftMs;
}
