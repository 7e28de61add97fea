import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Ack, Door, Me, ServerMessage, Update } from '@teneffus/contracts';
import type { Controls } from '@teneffus/engine';
import WebSocket from 'ws';

/** Engine.IO's packet types, which come first in each frame. */
const [OPEN, PING, PONG, MESSAGE] = ['0', '2', '3', '4'];
/** As long as a browser's, so that the bytes are the same. */
const ID_LENGTH = 16;

interface Waiter {
  isDue(): boolean;
  resolve(): void;
  reject(error: Error): void;
}

/** The least that can stand in for a browser in a room, so that thousands fit in one process without slowing it. */
export class Device<View extends object> {
  readonly view: Partial<View> = {};
  door: Door | null = null;
  me: Me | null = null;
  controls: Controls | null = null;
  /** Is told of each update, once it has been merged. */
  onUpdate?: (update: Update<View>) => void;

  private readonly socket: WebSocket;
  private tcp?: Socket;
  private updates = 0;
  private commands = 0;
  private readonly acks = new Map<string, Ack>();
  private waiters: Waiter[] = [];
  private failure?: Error;

  private constructor(url: string, pin: string, hello: object) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/api/live/?room=${pin}&EIO=4&transport=websocket`);
    this.socket.once('upgrade', ({ socket }) => (this.tcp = socket));
    this.socket.on('message', (data: Buffer) => {
      const frame = data.toString();
      if (frame.startsWith(MESSAGE)) this.receive(JSON.parse(frame.slice(1)) as ServerMessage);
      else if (frame.startsWith(PING)) this.socket.send(PONG);
      else if (frame.startsWith(OPEN)) this.socket.send(MESSAGE + JSON.stringify({ type: 'hello', ...hello }));
    });
    this.socket.on('error', (error) => this.fail(error));
    this.socket.on('close', () => this.fail(new Error('The server closed a connection')));
  }

  /** Resolves with the first update. */
  static async connect<View extends object>(url: string, pin: string, key: string, role: 'player' | 'host') {
    const secret = role === 'player' ? randomBytes(16).toString('hex') : undefined;
    const device = new Device<View>(url, pin, { key, secret });
    await device.until(() => device.updates > 0);
    return device;
  }

  /** In both directions, with the WebSocket's framing. */
  get bytes(): number {
    return this.tcp ? this.tcp.bytesRead + this.tcp.bytesWritten : 0;
  }

  /** Fails if the command is refused, except for the `harmless` reason. */
  async send(command: { type: string } & Record<string, unknown>, harmless?: string): Promise<void> {
    const id = String(++this.commands).padStart(ID_LENGTH, '0');
    this.socket.send(MESSAGE + JSON.stringify({ ...command, id }));
    await this.until(() => this.acks.has(id));
    const refused = this.acks.get(id)?.refused;
    this.acks.delete(id);
    if (refused !== undefined && refused !== harmless) throw new Error(`"${command.type}" was refused: ${refused}`);
  }

  until(isDue: () => boolean): Promise<void> {
    if (isDue()) return Promise.resolve();
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => this.waiters.push({ isDue, resolve, reject }));
  }

  close(): void {
    this.socket.terminate();
  }

  private receive(message: ServerMessage): void {
    if ('dismissed' in message) {
      this.fail(new Error(`A device was dismissed: ${message.dismissed}`));
      return;
    }
    this.updates += 1;
    Object.assign(this.view, message.view);
    if (message.door !== undefined) this.door = message.door;
    this.me = message.me ?? this.me;
    this.controls = message.controls ?? this.controls;
    for (const ack of message.acks ?? []) this.acks.set(ack.id, ack);
    this.onUpdate?.(message);
    this.waiters = this.waiters.filter((waiter) => {
      if (!waiter.isDue()) return true;
      waiter.resolve();
      return false;
    });
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const waiter of this.waiters.splice(0)) waiter.reject(this.failure);
  }
}
