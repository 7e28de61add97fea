import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import {
  assignmentDetailSchema,
  assignmentSchema,
  assignmentSummarySchema,
  changeAssignmentSchema,
  createAssignmentSchema,
  markSheetSchema,
  marksQuerySchema,
  pageQuerySchema,
  pageSchema,
  todaySchema,
} from '@teneffus/contracts';
import type { Assignment, AssignmentDetail, AssignmentSummary, ChangeAssignment } from '@teneffus/contracts';
import type { CreateAssignment, MarkSheet, MarksQuery, Page, PageQuery, Today } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { schoolToday } from '../school/calendar';
import { AssignmentsService } from './assignments.service';

@Controller('api/v1')
export class AssignmentsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly assignments: AssignmentsService,
  ) {}

  @Get('school/today')
  @Route("The date in the school's time zone", { gives: todaySchema })
  async today(): Promise<Today> {
    return { today: await schoolToday(this.dataSource.manager) };
  }

  @Get('classes/:id/assignments')
  @Route("List my class's assignments, the last due first", { gives: pageSchema(assignmentSummarySchema) })
  list(
    @SignedIn() { user }: Caller,
    @Id() classId: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<AssignmentSummary>> {
    return this.assignments.list(user.id, classId, query);
  }

  @Post('classes/:id/assignments')
  @Route('Set work for my class', { gives: assignmentSchema, status: 201 })
  create(
    @SignedIn() { user }: Caller,
    @Id() classId: string,
    @Body({ schema: createAssignmentSchema }) request: CreateAssignment,
  ): Promise<Assignment> {
    return this.assignments.create(user.id, classId, request);
  }

  @Get('classes/:id/marks')
  @Route("Read my class's mark sheet", { gives: markSheetSchema })
  marks(
    @SignedIn() { user }: Caller,
    @Id() classId: string,
    @Query({ schema: marksQuerySchema }) query: MarksQuery,
  ): Promise<MarkSheet> {
    return this.assignments.marks(user.id, classId, query);
  }

  @Get('assignments/:id')
  @Route("Read an assignment, with each pupil's progress and mark", { gives: assignmentDetailSchema })
  read(@SignedIn() { user }: Caller, @Id() id: string): Promise<AssignmentDetail> {
    return this.assignments.read(user.id, id);
  }

  @Patch('assignments/:id')
  @Route('Change an assignment', { gives: assignmentSchema })
  change(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: changeAssignmentSchema }) change: ChangeAssignment,
  ): Promise<Assignment> {
    return this.assignments.change(user.id, id, change);
  }

  @Post('assignments/:id/repeat')
  @Route('Set the same work for next week', { gives: assignmentSchema, status: 201 })
  repeat(@SignedIn() { user }: Caller, @Id() id: string): Promise<Assignment> {
    return this.assignments.repeat(user.id, id);
  }

  @Delete('assignments/:id')
  @Route('Delete an assignment and its marks, and keep its answers')
  delete(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.assignments.delete(user.id, id);
  }
}
