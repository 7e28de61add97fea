import { Controller, Get } from '@nestjs/common';
import { pageSchema, pupilAssignmentSchema, type Page, type PupilAssignment } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { Route } from '../http/route';
import { AsPupil, type PupilCaller } from '../pupils/pupil-caller';
import { herWork } from './her-work';

@Controller('api/v1/pupil/assignments')
export class PupilAssignmentsController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  @Route('List my open work, the first due first, and then what I finished lately', {
    access: 'pupil',
    gives: pageSchema(pupilAssignmentSchema),
  })
  async list(@AsPupil() { pupil }: PupilCaller): Promise<Page<PupilAssignment>> {
    const items = await herWork(this.dataSource.manager, pupil);
    return { items, total: items.length };
  }
}
