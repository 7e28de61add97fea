import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  addQuestionsSchema,
  copySetSchema,
  pageSchema,
  questionSetSchema,
  saveSetSchema,
  setDraftSchema,
  setQuerySchema,
  setSummarySchema,
  shareSetSchema,
} from '@teneffus/contracts';
import type {
  AddQuestions,
  CopySet,
  Page,
  QuestionSet,
  SaveSet,
  SetDraft,
  SetQuery,
  SetSummary,
  ShareSet,
} from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { LargeBody } from '../http/body-limits';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { SetsService } from './sets.service';

@Controller('api/v1/sets')
export class SetsController {
  constructor(private readonly sets: SetsService) {}

  @Get()
  @Route('Search the sets that I can play', { gives: pageSchema(setSummarySchema) })
  list(@SignedIn() { user }: Caller, @Query({ schema: setQuerySchema }) query: SetQuery): Promise<Page<SetSummary>> {
    return this.sets.list(user, query);
  }

  @Post()
  @LargeBody()
  @Route('Create a set', { gives: setSummarySchema, status: 201 })
  create(@SignedIn() { user }: Caller, @Body({ schema: setDraftSchema }) draft: SetDraft): Promise<SetSummary> {
    return this.sets.create(user, draft);
  }

  @Get(':id')
  @Route('Read a set of mine, or a shared one', { gives: questionSetSchema })
  read(@SignedIn() { user }: Caller, @Id() id: string): Promise<QuestionSet> {
    return this.sets.read(user, id);
  }

  @Put(':id')
  @LargeBody()
  @Route('Save my set, unless it has changed since the given revision', { gives: setSummarySchema })
  save(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: saveSetSchema }) draft: SaveSet,
  ): Promise<SetSummary> {
    return this.sets.save(user, id, draft);
  }

  @Post(':id/questions')
  @LargeBody()
  @Route('Add questions to the end of my set', { gives: setSummarySchema })
  addQuestions(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: addQuestionsSchema }) { questions }: AddQuestions,
  ): Promise<SetSummary> {
    return this.sets.addQuestions(user, id, questions);
  }

  @Post(':id/copy')
  @Route('Copy a set', { gives: setSummarySchema, status: 201 })
  copy(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: copySetSchema }) { title }: CopySet,
  ): Promise<SetSummary> {
    return this.sets.copy(user, id, title);
  }

  @Put(':id/sharing')
  @Route('Share my set with the school, or stop', { gives: setSummarySchema })
  share(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: shareSetSchema }) { shared }: ShareSet,
  ): Promise<SetSummary> {
    return this.sets.share(user, id, shared);
  }

  @Delete(':id')
  @Route('Delete my set')
  delete(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.sets.delete(user, id);
  }

  @Post(':id/restore')
  @Route('Get my deleted set back', { gives: setSummarySchema })
  restore(@SignedIn() { user }: Caller, @Id() id: string): Promise<SetSummary> {
    return this.sets.restore(user, id);
  }
}
