import { Controller, Get, Query } from '@nestjs/common';
import { classReportSchema, pupilReportSchema, reportQuerySchema } from '@teneffus/contracts';
import type { ClassReport, PupilReport, ReportQuery } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { ReportsService } from './reports.service';

@Controller('api/v1')
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Get('classes/:id/report')
  @Route('Read what to teach my class next', { gives: classReportSchema })
  ofClass(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Query({ schema: reportQuerySchema }) query: ReportQuery,
  ): Promise<ClassReport> {
    return this.reports.ofClass(user.id, id, query);
  }

  @Get('pupils/:id/report')
  @Route("Read my pupil's progress", { gives: pupilReportSchema })
  ofPupil(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Query({ schema: reportQuerySchema }) query: ReportQuery,
  ): Promise<PupilReport> {
    return this.reports.ofPupil(user.id, id, query);
  }
}
