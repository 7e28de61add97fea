import { Module } from '@nestjs/common';
import { PublishedContentModule } from '../../publishing/published-content.module';
import { LiveModule } from '../live.module';
import { RoomCloser } from './room-closer';
import { RoomHistory } from './room-history';
import { RoomOpener } from './room-opener';
import { RoomsController } from './rooms.controller';

@Module({
  imports: [LiveModule, PublishedContentModule],
  controllers: [RoomsController],
  providers: [RoomOpener, RoomHistory, RoomCloser],
  exports: [RoomCloser],
})
export class RoomsModule {}
