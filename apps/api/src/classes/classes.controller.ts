import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import {
  classDetailSchema,
  classQuerySchema,
  classSummarySchema,
  createClassSchema,
  pageSchema,
  restoreClassSchema,
  updateClassSchema,
} from '@teneffus/contracts';
import type {
  ClassDetail,
  ClassQuery,
  ClassSummary,
  CreateClass,
  Page,
  RestoreClass,
  UpdateClass,
} from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { ClassesService } from './classes.service';

@Controller('api/v1/classes')
export class ClassesController {
  constructor(private readonly classes: ClassesService) {}

  @Get()
  @Route('List my classes', { gives: pageSchema(classSummarySchema) })
  list(
    @SignedIn() { user }: Caller,
    @Query({ schema: classQuerySchema }) query: ClassQuery,
  ): Promise<Page<ClassSummary>> {
    return this.classes.list(user.id, query);
  }

  @Post()
  @Route('Make a class', { gives: classDetailSchema, status: 201 })
  create(
    @SignedIn() { user }: Caller,
    @Body({ schema: createClassSchema }) request: CreateClass,
  ): Promise<ClassDetail> {
    return this.classes.create(user.id, request);
  }

  @Get(':id')
  @Route('Read my class, with its pupils and teachers', { gives: classDetailSchema })
  read(@SignedIn() { user }: Caller, @Id() id: string): Promise<ClassDetail> {
    return this.classes.read(user.id, id);
  }

  @Patch(':id')
  @Route('Rename my class, or set its aim or its leaderboard', { gives: classDetailSchema })
  update(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: updateClassSchema }) change: UpdateClass,
  ): Promise<ClassDetail> {
    return this.classes.update(user.id, id, change);
  }

  @Post(':id/restore')
  @Route('Bring my class back from the archive', { gives: classDetailSchema })
  restore(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: restoreClassSchema }) request: RestoreClass,
  ): Promise<ClassDetail> {
    return this.classes.restore(user.id, id, request);
  }

  @Delete(':id')
  @Route('Delete a class of mine that has no pupils')
  delete(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.classes.delete(user.id, id);
  }
}
