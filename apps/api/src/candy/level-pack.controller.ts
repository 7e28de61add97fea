import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  levelDraftSchema,
  levelWorkspaceSchema,
  pageQuerySchema,
  pageSchema,
  publishSchema,
  rollBackSchema,
  versionSchema,
} from '@teneffus/contracts';
import type { LevelsWorkspace, Page, PageQuery, Publish, RollBack, SaveDraft, Version } from '@teneffus/contracts';
import type { LevelPack } from '@teneffus/games/match3';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { LevelPacks } from './level-packs';

const GIVES_WORKSPACE = { access: 'admin', gives: levelWorkspaceSchema } as const;

@Controller('api/v1/level-pack')
export class LevelPackController {
  constructor(private readonly packs: LevelPacks) {}

  @Get()
  @Route('Read the published candy levels and their draft', GIVES_WORKSPACE)
  async read(): Promise<LevelsWorkspace> {
    return this.packs.withHighestId(await this.packs.workspace());
  }

  @Put('draft')
  @Route('Save or discard the draft. A level that cannot be played is refused', GIVES_WORKSPACE)
  async save(@Body({ schema: levelDraftSchema }) change: SaveDraft<LevelPack>): Promise<LevelsWorkspace> {
    return this.packs.withHighestId(await this.packs.saveDraft(change));
  }

  @Post('publish')
  @Route('Publish the draft. Runs in progress keep their version', GIVES_WORKSPACE)
  async publish(
    @SignedIn() { user }: Caller,
    @Body({ schema: publishSchema }) request: Publish,
  ): Promise<LevelsWorkspace> {
    return this.packs.withHighestId(await this.packs.publish(user.id, request));
  }

  @Post('rollback')
  @Route('Publish an earlier version again', GIVES_WORKSPACE)
  async rollBack(
    @SignedIn() { user }: Caller,
    @Body({ schema: rollBackSchema }) request: RollBack,
  ): Promise<LevelsWorkspace> {
    return this.packs.withHighestId(await this.packs.rollBack(user.id, request));
  }

  @Get('versions')
  @Route('List who published what and when', { access: 'admin', gives: pageSchema(versionSchema) })
  versions(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Version>> {
    return this.packs.versions(query);
  }
}
