import { Body, Controller, Put } from '@nestjs/common';
import { schoolSchema, updateSchoolSchema, type School, type UpdateSchool } from '@teneffus/contracts';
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
}
