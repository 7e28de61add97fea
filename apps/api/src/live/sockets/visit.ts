import { Logger } from '@nestjs/common';
import { helloSchema, hostCommandSchema, playerCommandSchema, type Hello, type RoomRole } from '@teneffus/contracts';
import { causeOf } from '../../command-failure';
import { isOutage } from '../../database/outage';
import { hashToken } from '../../tokens';
import { Member } from '../room/member';
import type { Room } from '../room/room';
import type { Rooms } from '../room/rooms';
import { RATE, type Connection, type Listener } from './connection';

const HELLO_WITHIN_MS = 20_000;

/** What one connection says: a hello that lets it into a room, and then the commands that its role may give. */
export class Visit implements Listener {
  private inside?: { room: Room; member: Member };
  /** Sent behind the hello, while the room was being loaded. */
  private early?: unknown[];
  private readonly patience = setTimeout(() => this.connection.cut(), HELLO_WITHIN_MS).unref();

  constructor(
    private readonly connection: Connection,
    private readonly pin: string,
    private readonly rooms: Rooms,
  ) {}

  hear(message: unknown): void {
    if (this.inside) return this.pass(this.inside.room, this.inside.member, message);
    if (this.early) {
      if (this.early.push(message) > RATE.burst) this.connection.dismiss('flooding');
      return;
    }
    const { data: hello } = helloSchema.safeParse(message);
    if (!hello) return this.connection.dismiss('invalid');
    this.early = [];
    this.enter(hello).catch((error: unknown) => this.fail(error));
  }

  closed(): void {
    clearTimeout(this.patience);
    this.inside?.room.leave(this.inside.member);
  }

  private async enter({ key, secret }: Hello): Promise<void> {
    const entry = await this.rooms.enter(this.pin, key);
    if (this.connection.isOpen) this.settle(entry, secret);
  }

  private settle(entry: { room: Room; role: RoomRole } | null, secret: Hello['secret']): void {
    if (!entry) return this.connection.dismiss('gone');
    const { room, role } = entry;
    if (role === 'player' && !secret) return this.connection.dismiss('invalid');

    clearTimeout(this.patience);
    const member = new Member(this.connection, role, secret ? hashToken(secret) : '');
    this.inside = { room, member };
    room.admit(member);
    for (const message of this.early?.splice(0) ?? []) this.pass(room, member, message);
  }

  private pass(room: Room, member: Member, message: unknown): void {
    if (!this.connection.isOpen) return;
    if (member.role !== 'player') {
      const { data: command } = hostCommandSchema.safeParse(message);
      return command ? room.lead(member, command) : this.refuse(room, member, message);
    }
    const { data: command } = playerCommandSchema.safeParse(message);
    if (!command) return this.refuse(room, member, message);
    if (command.type === 'move') return room.move(member, command);
    this.rooms.identify(command).then(
      (joining) => room.join(member, command.id, joining),
      (error: unknown) => this.fail(error),
    );
  }

  /** A device that is told which command was wrong stops sending it. */
  private refuse(room: Room, member: Member, message: unknown): void {
    const id = typeof message === 'object' && message && 'id' in message ? message.id : null;
    if (typeof id === 'string' && id.length <= 24) room.refuse(member, id);
    else this.connection.dismiss('invalid');
  }

  private fail(error: unknown): void {
    if (!isOutage(error)) new Logger().error(`A device could not enter its room: ${causeOf(error)}`);
    this.connection.cut();
  }
}
