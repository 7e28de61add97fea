/** The time within a run. It never reads the wall clock, which may be set while a class plays. */
export class RunClock {
  private runsSinceMs: number | null = null;

  constructor(private elapsedMs: number) {}

  get isRunning(): boolean {
    return this.runsSinceMs !== null;
  }

  now(): number {
    return this.elapsedMs + (this.runsSinceMs === null ? 0 : Math.floor(performance.now() - this.runsSinceMs));
  }

  setRunning(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.elapsedMs = this.now();
    this.runsSinceMs = isRunning ? performance.now() : null;
  }
}
