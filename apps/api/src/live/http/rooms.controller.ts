import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  openRoomSchema,
  pageQuerySchema,
  pageSchema,
  roomDetailSchema,
  roomKeysSchema,
  roomPlayerSchema,
  roomQuerySchema,
  roomSummarySchema,
} from '@teneffus/contracts';
import type {
  OpenRoom,
  Page,
  PageQuery,
  RoomDetail,
  RoomKeys,
  RoomPlayer,
  RoomQuery,
  RoomSummary,
} from '@teneffus/contracts';
import { SignedIn, type Caller } from '../../accounts/caller';
import { Route } from '../../http/route';
import { Id } from '../../http/validation';
import { RoomCloser } from './room-closer';
import { RoomHistory } from './room-history';
import { RoomOpener } from './room-opener';

@Controller('api/v1/rooms')
export class RoomsController {
  constructor(
    private readonly opener: RoomOpener,
    private readonly history: RoomHistory,
    private readonly closer: RoomCloser,
  ) {}

  @Get()
  @Route('List my live rooms, newest first', { gives: pageSchema(roomSummarySchema) })
  list(@SignedIn() { user }: Caller, @Query({ schema: roomQuerySchema }) query: RoomQuery): Promise<Page<RoomSummary>> {
    return this.history.list(user.id, query);
  }

  @Post()
  @Route('Open a live room: draw its questions, its PIN and its keys', { gives: roomKeysSchema, status: 201 })
  open(@SignedIn() { user }: Caller, @Body({ schema: openRoomSchema }) request: OpenRoom): Promise<RoomKeys> {
    return this.opener.open(user.id, request);
  }

  @Get(':id')
  @Route('Read my room: its keys while it is open, and how each question went', { gives: roomDetailSchema })
  read(@SignedIn() { user }: Caller, @Id() id: string): Promise<RoomDetail> {
    return this.history.read(user.id, id);
  }

  @Get(':id/players')
  @Route("List my room's players, best first", { gives: pageSchema(roomPlayerSchema) })
  players(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<RoomPlayer>> {
    return this.history.players(user.id, id, query);
  }

  @Post(':id/close')
  @Route('Close my room: end its game, keep its results and free its codes')
  close(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.closer.close(user.id, id);
  }

  @Delete(':id')
  @Route('Delete my room, its results and its pupils’ answers')
  delete(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.closer.delete(user.id, id);
  }
}
