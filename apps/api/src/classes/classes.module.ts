import { Module } from '@nestjs/common';
import { ClassPupilsController } from './class-pupils.controller';
import { ClassPupilsService } from './class-pupils.service';
import { ClassesController } from './classes.controller';
import { ClassesService } from './classes.service';
import { SharingController } from './sharing.controller';
import { SharingService } from './sharing.service';
import { YearEndController } from './year-end.controller';

@Module({
  controllers: [ClassesController, ClassPupilsController, SharingController, YearEndController],
  providers: [ClassesService, ClassPupilsService, SharingService],
})
export class ClassesModule {}
