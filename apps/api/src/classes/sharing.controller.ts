import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import {
  classQuerySchema,
  classSummarySchema,
  colleagueSchema,
  pageQuerySchema,
  pageSchema,
  shareClassSchema,
} from '@teneffus/contracts';
import type { ClassQuery, ClassSummary, Colleague, Page, PageQuery, ShareClass } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { ClassesService } from './classes.service';
import { SharingService } from './sharing.service';

@Controller('api/v1')
export class SharingController {
  constructor(
    private readonly sharing: SharingService,
    private readonly classes: ClassesService,
  ) {}

  @Get('colleagues')
  @Route('List the teachers with whom a class can be shared', { gives: pageSchema(colleagueSchema) })
  colleagues(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Colleague>> {
    return this.sharing.colleagues(query);
  }

  @Put('classes/:id/sharing')
  @Route('Add a teacher to my class, or remove one')
  share(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: shareClassSchema }) change: ShareClass,
  ): Promise<void> {
    return this.sharing.share(user.id, id, change);
  }

  @Get('school/classes')
  @Route("List the school's classes and who teaches them", { access: 'admin', gives: pageSchema(classSummarySchema) })
  listSchool(@Query({ schema: classQuerySchema }) query: ClassQuery): Promise<Page<ClassSummary>> {
    return this.classes.listSchool(query);
  }

  @Put('school/classes/:id/sharing')
  @Route('Add a teacher to any class, or remove one', { access: 'admin' })
  shareAsAdmin(@Id() id: string, @Body({ schema: shareClassSchema }) change: ShareClass): Promise<void> {
    return this.sharing.shareAsAdmin(id, change);
  }
}
