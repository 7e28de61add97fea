import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Controls } from '@teneffus/engine';
import type { Ack, Command, Dismissal, Me, RoomInfo, ServerMessage } from '@teneffus/contracts';
import { Socket } from 'engine.io-client';
import type { TestServer } from './test-server';

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;

const PATIENCE_MS = 30_000;

/** A device in a live room, without a browser. The key says whether it is a player's or the host's. It never reconnects. */
export class Bot<View = Record<string, unknown>> {
  room?: RoomInfo;
  me?: Me | null;
  controls?: Controls;
  view = {} as View;
  dismissal?: Dismissal;

  private readonly acks = new Map<string, Ack>();
  private readonly updates = new EventEmitter();
  private sentCount = 0;
  /** Ids must differ from those of the host's other devices. */
  private readonly idPrefix = randomUUID().slice(0, 8);

  private constructor(private readonly socket: Socket) {
    socket.on('message', (text) => this.receive(JSON.parse(String(text)) as ServerMessage));
  }

  static async connect<View>(server: TestServer, pin: string, key: string): Promise<Bot<View>> {
    const { origin, pathname } = new URL(server.loopbackUrl);
    const socket = new Socket(origin, {
      path: `${pathname}api/live/`,
      query: { room: pin },
      transports: ['websocket'],
    });
    const bot = new Bot<View>(socket);
    socket.send(JSON.stringify({ type: 'hello', key, secret: randomUUID() }));
    await bot.until(() => bot.room);
    return bot;
  }

  /** Resolves once the server has saved or refused it. */
  send(command: WithoutId<Command>): Promise<Ack> {
    const id = `${this.idPrefix}-${++this.sentCount}`;
    this.socket.send(JSON.stringify({ ...command, id }));
    return this.until(() => this.acks.get(id));
  }

  move(move: unknown): Promise<Ack> {
    return this.send({ type: 'move', move });
  }

  /** Looks after each update, and gives the first thing that `find` finds. */
  async until<Found>(find: (view: View) => Found | false | null | undefined): Promise<Found> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const found = find(this.view);
      if (found) return found;
      if (this.dismissal) throw new Error(`The bot was dismissed: ${this.dismissal}`);
      await once(this.updates, 'update', { signal });
    }
  }

  close(): void {
    this.socket.close();
  }

  private receive(message: ServerMessage): void {
    if ('dismissed' in message) {
      this.dismissal = message.dismissed;
    } else {
      this.room = message.room ?? this.room;
      this.controls = message.controls ?? this.controls;
      if (message.me !== undefined) this.me = message.me;
      this.view = { ...this.view, ...message.view };
      for (const ack of message.acks ?? []) this.acks.set(ack.id, ack);
    }
    this.updates.emit('update');
  }
}
