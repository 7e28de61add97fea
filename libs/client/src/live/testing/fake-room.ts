import { makeEnvironmentProviders, type EnvironmentProviders } from '@angular/core';
import { provideStore } from '@ngrx/store';
import type { Command, Hello, RoomInfo, ServerMessage, Update } from '@teneffus/contracts';
import { provideLiveRoom } from '../live-room';
import { DIAL, type Dial, type Transport, type WireListener } from '../wire';

export const roomInfo = (changes: Partial<RoomInfo> = {}): RoomInfo => ({
  ...{ role: 'player', mode: 'quiz-show', title: 'Başkentler', className: '', stage: 'playing', pause: null },
  ...{ teamCount: 0, advancesAlone: false },
  ...{ isLocked: false, allowsNicknames: true, generatesNames: false, showsQuestion: true },
  ...changes,
});

export interface FakeWire {
  pin: string;
  transport: Transport;
  listener: WireListener;
  heard: (Hello | Command)[];
  isOpen: boolean;
  isHungUp: boolean;
}

/** The server's end of the socket, for specs. Everything on the device's side of it is real. */
export class FakeRoom {
  readonly wires: FakeWire[] = [];

  /** The store, `LiveRoom`, and this in place of the network. */
  providers(): EnvironmentProviders {
    return makeEnvironmentProviders([provideStore(), provideLiveRoom(), { provide: DIAL, useValue: this.dial }]);
  }

  /** The latest. */
  get wire(): FakeWire {
    const wire = this.wires.at(-1);
    if (!wire) throw new Error('Nothing has dialled the room: call LiveRoom.open first');
    return wire;
  }

  /** What the latest wire has carried after its hello. */
  get commands(): Command[] {
    return this.wire.heard.filter((message) => message.type !== 'hello');
  }

  /** The first one on a wire opens it, and is its snapshot. */
  tell(update: Partial<Update>): void {
    this.say({ at: 0, ...update });
  }

  /** Of the latest command. */
  acknowledge(refused?: string, update: Partial<Update> = {}): void {
    this.tell({ ...update, acks: this.commands.slice(-1).map(({ id }) => ({ id, refused })) });
  }

  say(message: ServerMessage): void {
    const { wire } = this;
    if (wire.isHungUp) return;
    if (!wire.isOpen) wire.listener.opened();
    wire.isOpen = true;
    wire.listener.received(message);
  }

  drop(): void {
    if (!this.wire.isHungUp) this.wire.listener.closed();
  }

  private readonly dial: Dial = (pin, transport, listener) => {
    const wire: FakeWire = { pin, transport, listener, heard: [], isOpen: false, isHungUp: false };
    this.wires.push(wire);
    return {
      transport: () => transport,
      send: (text) => void wire.heard.push(JSON.parse(text) as Hello | Command),
      hangUp: () => void (wire.isHungUp = true),
    };
  };
}
