import { Injectable } from '@nestjs/common';
import { gapsIn, type EnemyTable } from '@teneffus/games/combat';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';
import { DataSource } from 'typeorm';
import { Publisher } from '../publishing/publisher';

@Injectable()
export class EnemyTables extends Publisher<EnemyTable> {
  constructor(dataSource: DataSource) {
    super(dataSource, {
      kind: 'enemies',
      starter: STARTER_TABLE,
      sizeOf: ({ enemies }) => enemies.length,
      obstacleIn({ enemies }) {
        const gaps = gapsIn(enemies).map(({ layer, type }) => `layer ${layer} has no ${type} enemy`);
        return gaps.length > 0 ? `The table cannot be played: ${gaps.join(', ')}` : undefined;
      },
    });
  }
}
