import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { notFound } from '../../http/api-error';
import { RunRow } from '../../runs/run.entities';
import { Rooms } from '../live.module';
import { herRoomRuns, openRooms } from './room-rows';

@Injectable()
export class RoomCloser {
  constructor(
    private readonly dataSource: DataSource,
    private readonly rooms: Rooms,
  ) {}

  /** Closing a closed room changes nothing. */
  async close(ownerId: string, id: string): Promise<void> {
    if (!(await this.dataSource.manager.existsBy(RunRow, { id, ...herRoomRuns(ownerId) }))) throw notFound('room');
    await this.rooms.close(id);
  }

  async closeAllOf(ownerId: string): Promise<void> {
    const rooms = await openRooms(this.dataSource.manager).where('run.ownerId = :ownerId', { ownerId }).getMany();
    for (const { runId } of rooms) await this.rooms.close(runId);
  }

  /** Closed first, so that its devices are told. */
  async delete(ownerId: string, id: string): Promise<void> {
    await this.close(ownerId, id);
    await this.dataSource.manager.delete(RunRow, { id });
  }
}
