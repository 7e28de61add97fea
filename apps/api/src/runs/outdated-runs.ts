import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, In, Not } from 'typeorm';
import { GAMES } from './game-registry';
import { RunRow } from './run.entities';

/** Only today's rules ship, so after an upgrade an unfinished run under older ones ends with what it had earned. */
@Injectable()
export class OutdatedRuns implements OnModuleInit {
  constructor(private readonly dataSource: DataSource) {}

  async onModuleInit(): Promise<void> {
    for (const { id, rulesVersion } of Object.values(GAMES)) {
      const outdated = { game: id, rulesVersion: Not(rulesVersion), status: In(['ready', 'playing']) };
      await this.dataSource.manager.update(RunRow, outdated, { status: 'closed' });
    }
  }
}
