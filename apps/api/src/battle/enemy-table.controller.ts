import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  enemyDraftSchema,
  enemyWorkspaceSchema,
  pageQuerySchema,
  pageSchema,
  publishSchema,
  rollBackSchema,
  versionSchema,
} from '@teneffus/contracts';
import type { Page, PageQuery, Publish, RollBack, SaveDraft, Version, Workspace } from '@teneffus/contracts';
import type { EnemyTable } from '@teneffus/games/combat';
import { SignedIn, type Caller } from '../accounts/caller';
import { LargeBody } from '../http/body-limits';
import { Route } from '../http/route';
import { EnemyTables } from './enemy-tables';

const GIVES_WORKSPACE = { access: 'admin', gives: enemyWorkspaceSchema } as const;

@Controller('api/v1/enemy-table')
export class EnemyTableController {
  constructor(private readonly tables: EnemyTables) {}

  @Get()
  @Route('Read the published enemy table and its draft', GIVES_WORKSPACE)
  read(): Promise<Workspace<EnemyTable>> {
    return this.tables.workspace();
  }

  @Put('draft')
  @LargeBody()
  @Route('Save or discard the draft', GIVES_WORKSPACE)
  save(@Body({ schema: enemyDraftSchema }) change: SaveDraft<EnemyTable>): Promise<Workspace<EnemyTable>> {
    return this.tables.saveDraft(change);
  }

  @Post('publish')
  @Route('Publish the draft. Runs in progress keep their version', GIVES_WORKSPACE)
  publish(
    @SignedIn() { user }: Caller,
    @Body({ schema: publishSchema }) request: Publish,
  ): Promise<Workspace<EnemyTable>> {
    return this.tables.publish(user.id, request);
  }

  @Post('rollback')
  @Route('Publish an earlier version again', GIVES_WORKSPACE)
  rollBack(
    @SignedIn() { user }: Caller,
    @Body({ schema: rollBackSchema }) request: RollBack,
  ): Promise<Workspace<EnemyTable>> {
    return this.tables.rollBack(user.id, request);
  }

  @Get('versions')
  @Route('List who published what and when', { access: 'admin', gives: pageSchema(versionSchema) })
  versions(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Version>> {
    return this.tables.versions(query);
  }
}
