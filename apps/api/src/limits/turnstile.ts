import { ApiError } from '../http/api-error';

/** Lets a few jobs run at once and a few more wait. Any beyond those are refused. */
export class Turnstile {
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly limits: { running: number; waiting: number }) {}

  async pass<Result>(job: () => Promise<Result>): Promise<Result> {
    if (this.running < this.limits.running) this.running++;
    else if (this.waiting.length < this.limits.waiting) await new Promise<void>((admit) => this.waiting.push(admit));
    else throw new ApiError('too-many-attempts', 'The server is busy. Try again shortly', { retryAfterSeconds: 5 });

    try {
      return await job();
    } finally {
      // The place goes straight to the next in line.
      const admit = this.waiting.shift();
      if (admit) admit();
      else this.running--;
    }
  }
}
