import { Module } from '@nestjs/common';
import { CardsController } from './cards.controller';
import { CardsService } from './cards.service';
import { Guesses } from './guesses';
import { JoinController } from './join.controller';
import { JoinService } from './join.service';
import { LessonEntryController } from './lesson-entry.controller';
import { LessonEntryService } from './lesson-entry.service';
import { LessonsController } from './lessons.controller';
import { LessonsService } from './lessons.service';
import { PupilSessionController } from './pupil-session.controller';
import { PupilSessionsService } from './pupil-sessions.service';

@Module({
  controllers: [PupilSessionController, CardsController, LessonsController, LessonEntryController, JoinController],
  providers: [PupilSessionsService, CardsService, LessonsService, LessonEntryService, JoinService, Guesses],
})
export class PupilsModule {}
