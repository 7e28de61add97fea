import { Module } from '@nestjs/common';
import { PublishedContentModule } from '../../publishing/published-content.module';
import { RoomHistory } from './room-history';
import { RoomOpener } from './room-opener';
import { RoomsController } from './rooms.controller';

@Module({ imports: [PublishedContentModule], controllers: [RoomsController], providers: [RoomOpener, RoomHistory] })
export class RoomsModule {}
