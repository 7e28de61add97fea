import { Body, Controller, Get, Put } from '@nestjs/common';
import { schoolSchema, schoolTimeZoneSchema, updateSchoolSchema } from '@teneffus/contracts';
import type { School, SchoolTimeZone, UpdateSchool } from '@teneffus/contracts';
import { Route } from '../http/route';
import { SchoolService } from './school.service';

@Controller('api/v1/school')
export class SchoolController {
  constructor(private readonly school: SchoolService) {}

  @Put()
  @Route('Set the address that links and printed keys carry', { access: 'admin', gives: schoolSchema })
  update(@Body({ schema: updateSchoolSchema }) change: UpdateSchool): Promise<School> {
    return this.school.update(change);
  }

  @Get('time-zone')
  @Route('Read the time zone that due dates follow', { gives: schoolTimeZoneSchema })
  timeZone(): Promise<SchoolTimeZone> {
    return this.school.timeZone();
  }

  @Put('time-zone')
  @Route('Set the time zone that due dates follow', { access: 'admin', gives: schoolTimeZoneSchema })
  setTimeZone(@Body({ schema: schoolTimeZoneSchema }) change: SchoolTimeZone): Promise<SchoolTimeZone> {
    return this.school.setTimeZone(change);
  }
}
