import { Module } from '@nestjs/common';
import { EnemyTables } from '../battle/enemy-tables';
import { LevelPacks } from '../candy/level-packs';

@Module({ providers: [EnemyTables, LevelPacks], exports: [EnemyTables, LevelPacks] })
export class PublishedContentModule {}
