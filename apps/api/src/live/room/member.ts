import type { Ack, Me, RoomRole, Update } from '@teneffus/contracts';
import type { Seat } from '@teneffus/engine';
import type { Connection } from '../sockets/connection';

/** The parts of an update that are sent whole, and only when they have changed. */
export type Parts = Pick<Update, 'room' | 'door' | 'me' | 'invitation' | 'controls'>;

/** Writes a part once for as long as everybody is given the very same object. */
export class PartWriter {
  private readonly last = new Map<string, { value: unknown; json: string }>();

  write(name: string, value: unknown): string {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
    const last = this.last.get(name);
    if (last && last.value === value) return last.json;
    const json = JSON.stringify(value);
    this.last.set(name, { value, json });
    return json;
  }
}

/** What one device knows of an object that is sent in parts. */
class Told {
  /** Part by part: keeping each player's whole view until her next would be most of the garbage collector's work. */
  private readonly parts: Record<string, unknown> = {};
  private readonly jsons: Record<string, string> = {};

  /** The parts that are news, as members of a JSON object, each after a comma. */
  catchUp(parts: object, writer: PartWriter): string {
    const now = parts as Record<string, unknown>;
    let changes = '';
    for (const name in now) {
      // Nothing is changed in place, so most parts are settled here.
      if (now[name] === this.parts[name]) continue;
      this.parts[name] = now[name];
      const json = writer.write(name, now[name]);
      if (this.jsons[name] === json) continue;
      this.jsons[name] = json;
      changes += `,"${name}":${json}`;
    }
    return changes;
  }
}

export interface Writers {
  parts: PartWriter;
  view: PartWriter;
}

/** A connection in a room, with what it has been told and what it is still owed. */
export class Member {
  /** A player's, once it is saved. */
  seat: Seat | null = null;
  /** Kept, so that it is the same object for as long as it says the same. */
  me: Me | null = null;
  /** Commands of hers that the room has yet to carry out. */
  queuedCount = 0;
  readonly acks: Ack[] = [];
  /** As JSON. */
  readonly events: string[] = [];
  private readonly told = new Told();
  private toldOfView = new Told();

  constructor(
    readonly connection: Connection,
    readonly role: RoomRole,
    /** Of the secret on a player's device. */
    readonly secretHash: string,
  ) {}

  /** Sends nothing if there is no news. */
  update(at: number, writers: Writers, parts: Parts, view: object | null, players: Update['players'] = []): void {
    let news = this.told.catchUp(parts, writers.parts);
    const viewNews = view ? this.toldOfView.catchUp(view, writers.view) : '';
    if (!view) this.toldOfView = new Told();
    if (viewNews) news += `,"view":{${viewNews.slice(1)}}`;
    if (players.length > 0) news += `,"players":${JSON.stringify(players)}`;
    if (this.events.length > 0) news += `,"events":[${this.events.splice(0).join()}]`;
    if (this.acks.length > 0) news += `,"acks":${JSON.stringify(this.acks.splice(0))}`;
    if (news) this.connection.send(`{"at":${at}${news}}`);
  }
}
