/** The server's run time, as this device reckons it. Its own times are `performance.now()`, which nobody can set. */
export interface RunClock {
  clockMs: number;
  /** The run time less the device's. Null while the run's time stands still. */
  offsetMs: number | null;
}

/**
 * An update is late by its time on the way and never early, so the largest offset seen is the nearest to the truth.
 * That holds only while both clocks run: after a break, the caller passes no earlier offset.
 */
export function runningClock(earlierOffsetMs: number | null, atMs: number, deviceMs: number): RunClock {
  return clockAt(Math.max(earlierOffsetMs ?? -Infinity, atMs - deviceMs), deviceMs);
}

export const stoppedClock = (atMs: number): RunClock => ({ clockMs: atMs, offsetMs: null });

export const clockAt = (offsetMs: number, deviceMs: number): RunClock => ({
  clockMs: Math.round(deviceMs + offsetMs),
  offsetMs,
});
