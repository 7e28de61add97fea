import { Module } from '@nestjs/common';
import { LevelPacks } from '../candy/level-packs';
import { AssignmentsController } from './assignments.controller';
import { AssignmentsService } from './assignments.service';
import { PupilAssignmentsController } from './pupil-assignments.controller';
import { WorkLimits } from './work-limits';

@Module({
  controllers: [AssignmentsController, PupilAssignmentsController],
  providers: [AssignmentsService, WorkLimits, LevelPacks],
})
export class AssignmentsModule {}
