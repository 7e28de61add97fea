import { randomUUID } from 'node:crypto';
import type { Ack, Dismissal, PlayerCard, RoomKeys, ServerMessage, Update } from '@teneffus/contracts';
import { Socket } from 'engine.io-client';

const PATIENCE_MS = 60_000;

export interface Entry {
  /** Where the server's routes begin. */
  baseUrl: string;
  pin: string;
  key: string;
  secret?: string;
  transport?: 'websocket' | 'polling';
}

/** One device in a live room, on one real connection. It never connects again by itself. */
export class LiveClient<View extends object = object> {
  /** Every message from the server, as it came. */
  readonly received: string[] = [];
  /** The latest of each part. */
  readonly told: Omit<Update, 'view' | 'players' | 'acks' | 'events'> = { at: 0 };
  readonly view = {} as View;
  readonly players: PlayerCard[] = [];
  dismissal: Dismissal | null = null;
  isClosed = false;
  private readonly acks: Ack[] = [];
  private readonly watchers = new Set<() => void>();
  private readonly socket: Socket;

  private constructor(readonly entry: Entry) {
    const { baseUrl, pin, transport = 'websocket' } = entry;
    const { origin, pathname } = new URL(`${baseUrl}/api/live/`);
    this.socket = new Socket(origin, { path: pathname, query: { room: pin }, transports: [transport] });
    this.socket.on('message', (text) => this.receive(String(text)));
    this.socket.on('close', () => {
      this.isClosed = true;
      this.notify();
    });
    this.socket.on('open', () => this.notify());
  }

  /** Open, with no hello said. */
  static async dial<View extends object>(entry: Entry): Promise<LiveClient<View>> {
    const client = new LiveClient<View>(entry);
    await client.until(() => client.socket.readyState === 'open' || client.isClosed);
    return client;
  }

  /** Resolves with the first update, or when the server has closed the connection. */
  static async connect<View extends object>(entry: Entry): Promise<LiveClient<View>> {
    const client = await LiveClient.dial<View>(entry);
    client.greet();
    await client.until(() => client.told.room ?? client.isClosed);
    return client;
  }

  static host<View extends object>(baseUrl: string, keys: RoomKeys, role: 'board' | 'remote' = 'board') {
    return LiveClient.connect<View>({ baseUrl, pin: keys.pin, key: keys[`${role}Key`] });
  }

  /** A new device at the door. */
  static knock<View extends object>(baseUrl: string, { pin, joinKey: key }: RoomKeys, transport?: Entry['transport']) {
    return LiveClient.connect<View>({ baseUrl, pin, key, transport, secret: randomUUID() });
  }

  static async join<View extends object>(baseUrl: string, keys: RoomKeys, as: object): Promise<LiveClient<View>> {
    const client = await LiveClient.knock<View>(baseUrl, keys);
    const refusal = await client.send({ type: 'join', as });
    if (refusal) throw new Error(`Not let in: ${refusal}`);
    return client;
  }

  greet(): void {
    this.sendRaw({ type: 'hello', key: this.entry.key, secret: this.entry.secret });
  }

  /** As when the Wi-Fi goes: the connection stays open, and nothing more comes from it. */
  fallSilent(): void {
    this.socket.transport.send = () => undefined;
  }

  /** The same device on a new connection. */
  again(baseUrl = this.entry.baseUrl): Promise<LiveClient<View>> {
    return LiveClient.connect({ ...this.entry, baseUrl });
  }

  /** Resolves with why it was refused, or undefined. */
  async send(command: object, id = randomUUID().slice(0, 8)): Promise<string | undefined> {
    const from = this.acks.length;
    this.sendRaw({ ...command, id });
    const find = () => this.acks.slice(from).find((ack) => ack.id === id);
    await this.until(() => find() ?? this.isClosed);
    return find() ? find()?.refused : 'closed';
  }

  move(move: unknown, id?: string): Promise<string | undefined> {
    return this.send({ type: 'move', move }, id);
  }

  /** Presses one of the host's buttons that name a cue. */
  press(type: 'next' | 'skip'): Promise<string | undefined> {
    return this.send({ type, cue: this.told.controls?.cue });
  }

  sendRaw(message: string | object): void {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  until(holds: () => unknown): Promise<void> {
    const timedOut = new Error(`Never came to hold: ${holds.toString()}`);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(timedOut), PATIENCE_MS);
      const check = () => {
        if (!holds()) return;
        clearTimeout(timer);
        this.watchers.delete(check);
        resolve();
      };
      this.watchers.add(check);
      check();
    });
  }

  close(): void {
    this.socket.close();
  }

  private receive(text: string): void {
    this.received.push(text);
    const message = JSON.parse(text) as ServerMessage;
    if ('dismissed' in message) {
      this.dismissal = message.dismissed;
    } else {
      const { view, players = [], acks = [], events: _, ...parts } = message;
      Object.assign(this.told, parts);
      Object.assign(this.view, view);
      for (const card of players) this.players[card.seat] = card;
      this.acks.push(...acks);
    }
    this.notify();
  }

  private notify(): void {
    for (const check of this.watchers) check();
  }
}
