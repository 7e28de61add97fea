import { setImmediate } from 'node:timers/promises';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Expiry, Retention } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { causeOf } from '../command-failure';
import { SchoolRow, THE_SCHOOL } from '../school/school.entity';
import { DAY_MS } from '../time';
import { countOldResults, forgetNicknames, forgetResults, pupilsWithOldResults } from './forgetting';

/** Takes away pupils' results once they are older than the school keeps them: at start, daily, and when that changes. */
@Injectable()
export class RetentionService implements OnApplicationBootstrap, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private purging: Promise<unknown> = Promise.resolve();
  /** Raised to make a purge that is under way give up. */
  private round = 0;

  constructor(private readonly dataSource: DataSource) {}

  onApplicationBootstrap(): void {
    const purge = () => {
      this.purge().catch((error: unknown) => new Logger().warn(`Old results were not purged: ${causeOf(error)}`));
    };
    purge();
    this.timer = setInterval(purge, DAY_MS).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    this.round++;
    await this.purging;
  }

  async read(): Promise<Retention> {
    return { months: (await this.dataSource.manager.findOneByOrFail(SchoolRow, THE_SCHOOL)).keepsResultsMonths };
  }

  async expiry(months: number): Promise<Expiry> {
    const { keptFrom, before } = await this.cutOff(months);
    return { keptFrom, ...(await countOldResults(this.dataSource.manager, before)) };
  }

  async update({ months }: Retention): Promise<Retention> {
    await this.dataSource.manager.update(SchoolRow, THE_SCHOOL, { keepsResultsMonths: months });
    await this.purge();
    return { months };
  }

  private purge(): Promise<void> {
    const round = ++this.round;
    const purged = this.purging.then(() => this.purgeWhile(() => round === this.round));
    this.purging = purged.catch(() => undefined);
    return purged;
  }

  /** One pupil to a transaction, so that lessons go on meanwhile. */
  private async purgeWhile(isWanted: () => boolean): Promise<void> {
    const { months } = await this.read();
    if (months === null) return;
    const { before } = await this.cutOff(months);
    await forgetNicknames(this.dataSource.manager, before);
    for (const pupilId of await pupilsWithOldResults(this.dataSource.manager, before)) {
      if (!isWanted()) return;
      await this.dataSource.transaction((manager) => forgetResults(manager, pupilId, before));
      // The embedded database answers without ever giving the event loop a turn.
      await setImmediate();
    }
  }

  /** Midnight in the school's time zone, so many months ago. */
  private async cutOff(months: number): Promise<{ keptFrom: string; before: Date }> {
    const [cutOff] = await this.dataSource.query<[{ keptFrom: string; before: Date }]>(
      `SELECT to_char(day, 'YYYY-MM-DD') AS "keptFrom", day AT TIME ZONE time_zone AS before
       FROM school, date_trunc('day', ($2::timestamptz AT TIME ZONE time_zone) - make_interval(months => $1)) AS day`,
      [months, new Date()],
    );
    return cutOff;
  }
}
