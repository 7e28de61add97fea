import { Body, Controller, Post } from '@nestjs/common';
import { openRoomSchema, roomKeysSchema } from '@teneffus/contracts';
import type { OpenRoom, RoomKeys } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../../accounts/caller';
import { Route } from '../../http/route';
import { RoomOpener } from './room-opener';

@Controller('api/v1/rooms')
export class RoomsController {
  constructor(private readonly opener: RoomOpener) {}

  @Post()
  @Route('Open a live room: draw its questions, its PIN and its keys', { gives: roomKeysSchema, status: 201 })
  open(@SignedIn() { user }: Caller, @Body({ schema: openRoomSchema }) request: OpenRoom): Promise<RoomKeys> {
    return this.opener.open(user.id, request);
  }
}
