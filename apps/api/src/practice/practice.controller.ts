import { Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  pageQuerySchema,
  pageSchema,
  playSetSchema,
  practiceCodeSchema,
  starterSummarySchema,
} from '@teneffus/contracts';
import type { Page, PageQuery, PracticeCode, StarterSummary } from '@teneffus/contracts';
import type { PlaySet } from '@teneffus/questions';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { PracticeService } from './practice.service';

@Controller('api/v1')
export class PracticeController {
  constructor(private readonly practice: PracticeService) {}

  @Get('starter-sets')
  @Route('List the sets that come with Teneffüs', { access: 'anyone', gives: pageSchema(starterSummarySchema) })
  starters(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<StarterSummary>> {
    return this.practice.starters(query);
  }

  @Get('starter-sets/:id')
  @Route('Read a starter set, to play it', { access: 'anyone', gives: playSetSchema })
  starter(@Id() id: string): Promise<PlaySet> {
    return this.practice.starter(id);
  }

  @Get('sets/:id/practice-code')
  @Route('Read the code with which my pupils play a set alone', { gives: practiceCodeSchema })
  code(@SignedIn() { user }: Caller, @Id() id: string): Promise<PracticeCode> {
    return this.practice.codeOf(user.id, id);
  }

  @Post('sets/:id/practice-code')
  @Route('Make a practice code for a set. My old one stops working', { gives: practiceCodeSchema })
  renewCode(@SignedIn() { user }: Caller, @Id() id: string): Promise<PracticeCode> {
    return this.practice.renewCode(user.id, id);
  }

  @Delete('sets/:id/practice-code')
  @Route('Withdraw my practice code for a set')
  withdrawCode(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.practice.withdrawCode(user.id, id);
  }
}
