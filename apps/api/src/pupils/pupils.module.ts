import { Module } from '@nestjs/common';
import { CardsController } from './cards.controller';
import { PupilSessionController } from './pupil-session.controller';
import { PupilSessionsService } from './pupil-sessions.service';

@Module({ controllers: [PupilSessionController, CardsController], providers: [PupilSessionsService] })
export class PupilsModule {}
