import { Module } from '@nestjs/common';
import { SchoolService } from '../school/school.service';
import { Rooms } from './room/rooms';
import { LiveSockets } from './sockets/live-sockets';

export { Rooms };

@Module({ providers: [Rooms, LiveSockets, SchoolService], exports: [Rooms] })
export class LiveModule {}
