import { Controller, Get, Query } from '@nestjs/common';
import { foundQuestionSchema, pageSchema, questionQuerySchema } from '@teneffus/contracts';
import type { FoundQuestion, Page, QuestionQuery } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { SetsService } from './sets.service';

@Controller('api/v1/questions')
export class QuestionsController {
  constructor(private readonly sets: SetsService) {}

  @Get()
  @Route('Search the questions of every set that I can play', { gives: pageSchema(foundQuestionSchema) })
  search(
    @SignedIn() { user }: Caller,
    @Query({ schema: questionQuerySchema }) query: QuestionQuery,
  ): Promise<Page<FoundQuestion>> {
    return this.sets.findQuestions(user, query);
  }
}
