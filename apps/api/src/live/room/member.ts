import type { Ack, RoomRole, Update } from '@teneffus/contracts';
import type { Seat } from '@teneffus/engine';
import type { Connection } from '../sockets/connection';

/** The parts of an update that are sent whole, and only when they have changed. */
export type Parts = Pick<Update, 'room' | 'door' | 'me' | 'invitation' | 'controls'>;

/** Writes a part once for as long as everybody is given the very same object. */
export class PartWriter {
  private readonly last = new Map<string, { value: unknown; json: string }>();

  write(name: string, value: unknown): string {
    const last = this.last.get(name);
    if (last && last.value === value) return last.json;
    const json = JSON.stringify(value ?? null);
    this.last.set(name, { value, json });
    return json;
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
  readonly acks: Ack[] = [];
  /** As JSON. */
  readonly events: string[] = [];
  private readonly told = new Map<string, string>();
  private readonly toldOfView = new Map<string, string>();

  constructor(
    readonly connection: Connection,
    readonly role: RoomRole,
    /** Of the secret on a player's device. */
    readonly secretHash: string,
  ) {}

  /** Sends nothing if there is no news. */
  update(at: number, writers: Writers, parts: Parts, view: object | null, players: Update['players'] = []): void {
    let news = changesIn(parts, this.told, writers.parts);
    const viewNews = view ? changesIn(view, this.toldOfView, writers.view) : '';
    if (!view) this.toldOfView.clear();
    if (viewNews) news += `,"view":{${viewNews.slice(1)}}`;
    if (players.length > 0) news += `,"players":${JSON.stringify(players)}`;
    if (this.events.length > 0) news += `,"events":[${this.events.splice(0).join()}]`;
    if (this.acks.length > 0) news += `,"acks":${JSON.stringify(this.acks.splice(0))}`;
    if (news) this.connection.send(`{"at":${at}${news}}`);
  }
}

/** Members of a JSON object, each after a comma. */
function changesIn(parts: object, told: Map<string, string>, writer: PartWriter): string {
  let changes = '';
  for (const name in parts) {
    const json = writer.write(name, parts[name as keyof object]);
    if (told.get(name) === json) continue;
    told.set(name, json);
    changes += `,"${name}":${json}`;
  }
  return changes;
}
