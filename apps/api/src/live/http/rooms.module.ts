import { Module } from '@nestjs/common';
import { PublishedContentModule } from '../../publishing/published-content.module';
import { RoomOpener } from './room-opener';
import { RoomsController } from './rooms.controller';

@Module({ imports: [PublishedContentModule], controllers: [RoomsController], providers: [RoomOpener] })
export class RoomsModule {}
