import { Module } from '@nestjs/common';
import { CardsController } from './cards.controller';
import { CardsService } from './cards.service';
import { Guesses } from './guesses';
import { LessonEntryController } from './lesson-entry.controller';
import { LessonEntryService } from './lesson-entry.service';
import { LessonsController } from './lessons.controller';
import { LessonsService } from './lessons.service';
import { PupilSessionController } from './pupil-session.controller';
import { PupilSessionsService } from './pupil-sessions.service';

@Module({
  controllers: [PupilSessionController, CardsController, LessonsController, LessonEntryController],
  providers: [PupilSessionsService, CardsService, LessonsService, LessonEntryService, Guesses],
})
export class PupilsModule {}
