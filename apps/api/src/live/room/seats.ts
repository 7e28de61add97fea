import type { Door } from '@teneffus/contracts';
import type { Seat } from '@teneffus/engine';
import { lookAlikeKey } from '../names/look-alike';
import type { ClassList } from '../storage/class-list';

/** For a pupil who has been erased, or has left the class. */
const NO_NAME = '?';

/** As it is stored. */
export interface SeatRecord {
  seat: Seat;
  /** A nickname. Empty for a pupil from the class list, unless the host has renamed her. */
  name: string;
  pupilId: string | null;
  /** Null once the host has freed the seat. */
  secretHash: string | null;
}

/** Who sits where, and under which name. The game itself knows only the seats' numbers. */
export class Seats {
  private readonly records: SeatRecord[] = [];
  private readonly bySecret = new Map<string, Seat>();
  private readonly byPupil = new Map<string, Seat>();
  private readonly byNameKey = new Map<string, Seat>();
  private readonly freed = new Set<Seat>();
  private readonly removed = new Set<Seat>();
  private readonly changed = new Set<Seat>();

  constructor(
    stored: readonly SeatRecord[],
    public classList: ClassList,
    private readonly maxPlayers: number,
  ) {
    for (const record of stored) this.put(record);
    this.changed.clear();
  }

  get count(): number {
    return this.records.length;
  }

  /** A removed player makes room for another, but her seat stays in the log, which must not grow for ever. */
  get isFull(): boolean {
    return this.count - this.removed.size >= this.maxPlayers || this.count >= 2 * this.maxPlayers;
  }

  /** Those who have not been removed. */
  get playing(): SeatRecord[] {
    return this.records.filter(({ seat }) => !this.removed.has(seat));
  }

  at(seat: Seat): SeatRecord | undefined {
    return this.records[seat];
  }

  withSecret(secretHash: string): Seat | undefined {
    return this.bySecret.get(secretHash);
  }

  ofPupil(pupilId: string): Seat | undefined {
    return this.byPupil.get(pupilId);
  }

  isFreed(seat: Seat): boolean {
    return this.freed.has(seat);
  }

  isRemoved(seat: Seat): boolean {
    return this.removed.has(seat);
  }

  nameAt(seat: Seat): string {
    const { name = '', pupilId = null } = this.records[seat] ?? {};
    return name || (this.classList.find(pupilId)?.name ?? NO_NAME);
  }

  /** The class's names are kept for their owners, also before they have come. */
  isNameTaken(name: string, by?: Seat): boolean {
    const key = lookAlikeKey(name);
    const [holder, owner] = [this.byNameKey.get(key), this.classList.ownerOf(key)];
    return (holder !== undefined && holder !== by) || (owner !== undefined && owner !== this.at(by ?? -1)?.pupilId);
  }

  add(occupant: Omit<SeatRecord, 'seat'>): Seat {
    this.put({ ...occupant, seat: this.count });
    return this.count - 1;
  }

  /** Takes back `seat` and those after it, which the game has refused. */
  cutAt(seat: Seat): void {
    for (const record of this.records.splice(seat)) {
      this.unlist(record);
      this.changed.delete(record.seat);
    }
  }

  change(seat: Seat, change: Partial<Pick<SeatRecord, 'name' | 'secretHash'>>): void {
    const record = this.records[seat];
    if (!record) return;
    this.unlist(record);
    this.put({ ...record, ...change });
  }

  /** Her name can be taken again. Her device stays known, so that it is told. */
  remove(seat: Seat): void {
    this.removed.add(seat);
    this.change(seat, {});
  }

  /** A room that takes nobody new shows only the names that can still be taken. */
  door(isShut: boolean): Door {
    const names = this.classList.pupils.flatMap(({ id: pupilId, name }) => {
      const seat = this.ofPupil(pupilId);
      const isFreed = seat !== undefined && this.isFreed(seat);
      return isShut && !isFreed ? [] : [{ pupilId, name, isTaken: seat !== undefined && !isFreed }];
    });
    const freed = [...this.freed].filter((seat) => this.at(seat)?.name && !this.at(seat)?.pupilId);
    return { isFull: this.isFull, names, freed: freed.map((seat) => ({ seat, name: this.nameAt(seat) })) };
  }

  takeChanges(): SeatRecord[] {
    const changes = [...this.changed].flatMap((seat) => this.records[seat] ?? []);
    this.changed.clear();
    return changes;
  }

  private put(record: SeatRecord): void {
    const { seat, name, pupilId, secretHash } = record;
    this.records[seat] = record;
    this.changed.add(seat);
    if (secretHash !== null) this.bySecret.set(secretHash, seat);
    if (this.removed.has(seat)) return;
    if (secretHash === null) this.freed.add(seat);
    if (pupilId !== null) this.byPupil.set(pupilId, seat);
    if (name) this.byNameKey.set(lookAlikeKey(name), seat);
  }

  private unlist({ seat, name, pupilId, secretHash }: SeatRecord): void {
    const drop = (index: Map<string, Seat>, key: string | null) => key && index.get(key) === seat && index.delete(key);
    drop(this.bySecret, secretHash);
    drop(this.byPupil, pupilId);
    drop(this.byNameKey, name && lookAlikeKey(name));
    this.freed.delete(seat);
  }
}
