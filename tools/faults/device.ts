import { randomUUID } from 'node:crypto';
import type { Ack, Pause, ServerMessage, Update } from '@teneffus/contracts';
import { Socket } from 'engine.io-client';

/** Does what the apps' client does: it connects again, and sends each command until it is acknowledged. */
export class Device<View extends object> {
  told: Omit<Update, 'view'> = { at: 0 };
  view: Partial<View> = {};
  readonly pausesSeen = new Set<Pause>();
  /** How often it has sent a command that it had sent before. */
  resendCount = 0;
  private readonly secret = randomUUID();
  private readonly pending = new Map<string, { json: string; isSent: boolean; settle(ack: Ack): void }>();
  private commandCount = 0;
  private socket?: Socket;
  private isOnline = false;
  private isClosed = false;

  constructor(
    private readonly entry: { url: string; pin: string; key: string; transport: 'websocket' | 'polling' },
    private readonly onUpdate: () => void,
  ) {
    this.connect();
  }

  get isSettled(): boolean {
    return this.isOnline && this.pending.size === 0;
  }

  send(command: object): Promise<Ack> {
    const id = String(this.commandCount++);
    return new Promise((settle) => {
      this.pending.set(id, { json: JSON.stringify({ ...command, id }), isSent: false, settle });
      if (this.isOnline) this.transmit(id);
    });
  }

  reconnect(): void {
    this.socket?.close();
  }

  close(): void {
    this.isClosed = true;
    this.socket?.close();
  }

  private connect(): void {
    if (this.isClosed) return;
    const { url, pin, key, transport } = this.entry;
    const socket = new Socket(url, { path: '/api/live/', query: { room: pin }, transports: [transport] });
    this.socket = socket;
    socket.on('message', (text) => this.receive(JSON.parse(String(text)) as ServerMessage));
    socket.on('close', () => {
      this.isOnline = false;
      setTimeout(() => this.connect(), 200 + Math.random() * 400);
    });
    socket.send(JSON.stringify({ type: 'hello', key, secret: this.secret }));
  }

  private receive(message: ServerMessage): void {
    if ('dismissed' in message) throw new Error(`A device was sent away: ${message.dismissed}`);
    const { view, ...parts } = message;
    this.told = { ...(this.isOnline && this.told), ...parts };
    this.view = { ...(this.isOnline && this.view), ...view };
    if (parts.room?.pause) this.pausesSeen.add(parts.room.pause);
    for (const ack of parts.acks ?? []) {
      this.pending.get(ack.id)?.settle(ack);
      this.pending.delete(ack.id);
    }
    if (!this.isOnline) for (const id of this.pending.keys()) this.transmit(id);
    this.isOnline = true;
    this.onUpdate();
  }

  private transmit(id: string): void {
    const command = this.pending.get(id);
    if (!command) return;
    if (command.isSent) this.resendCount++;
    command.isSent = true;
    this.socket?.send(command.json);
  }
}
