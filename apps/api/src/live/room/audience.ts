import type { Ack, Door, Pause, PlayerCard, RoomInfo, RoomInvitation, RoomOptions } from '@teneffus/contracts';
import { HOST, type LiveGame, type LiveState, type Seat } from '@teneffus/engine';
import type { LogNews } from './game-log';
import { Mailbag } from './mailbag';
import { PartWriter, type Member } from './member';
import type { RunClock } from './run-clock';
import type { Seats } from './seats';

const MAX_HOSTS = 10;

/** What the database holds, and so what may be shown. */
export interface Scene {
  state: LiveState;
  options: RoomOptions;
  pause: Pause | null;
}

/** What one commit has brought about. */
export interface News extends Omit<LogNews, 'firstNumber'> {
  acks: { member: Member; ack: Ack }[];
  changedSeats: Seat[];
}

export interface Venue extends Pick<RoomInfo, 'mode' | 'title' | 'className'> {
  game: LiveGame;
  seats: Seats;
  clock: RunClock;
  invitation: RoomInvitation;
  /** Is told when a seat gains its device, or when it lost it. */
  watch(seat: Seat, lostAtMs?: number): void;
  fail(error: unknown): void;
}

/** Everybody who is connected to a room, and what each of them sees of it. */
export class Audience {
  /** With the seats whose cards each is owed. */
  private readonly hosts = new Map<Member, Set<Seat>>();
  private readonly seated = new Map<Seat, Member>();
  private readonly atDoor = new Set<Member>();
  private readonly writers = { parts: new PartWriter(), view: new PartWriter() };
  private readonly mailbag = new Mailbag((member) => this.update(member));
  private info: RoomInfo;
  private door: Door;

  constructor(
    private readonly venue: Venue,
    public scene: Scene,
  ) {
    this.info = this.describeRoom();
    this.door = this.describeDoor();
  }

  get size(): number {
    return this.hosts.size + this.seated.size + this.atDoor.size;
  }

  get members(): Member[] {
    return [...this.hosts.keys(), ...this.seated.values(), ...this.atDoor];
  }

  admit(member: Member): void {
    if (member.role === 'player') {
      this.atDoor.add(member);
      this.findSeat(member);
      if (this.atDoor.has(member) && this.atDoor.size > 2 * this.venue.game.maxPlayers)
        member.connection.dismiss('full');
    } else {
      const [oldest] = this.hosts.keys();
      if (this.hosts.size >= MAX_HOSTS) oldest?.connection.dismiss('elsewhere');
      this.hosts.set(member, new Set(this.scene.state.players.keys()));
    }
    this.mailbag.now(member);
  }

  leave(member: Member): void {
    this.hosts.delete(member);
    this.atDoor.delete(member);
    this.unseat(member);
  }

  show(scene: Scene, { acks, changedSeats, inputs, events }: News): void {
    const { players } = this.scene.state;
    this.scene = scene;
    for (const seat of changedSeats) this.checkSeat(seat);
    for (const { member, ack } of acks) {
      member.acks.push(ack);
      if (this.atDoor.has(member)) this.findSeat(member);
    }
    for (const { to, ...event } of events) {
      const json = JSON.stringify(event);
      for (const member of this.addressees(to)) {
        member.events.push(json);
        this.mailbag.soon(member);
      }
    }
    for (const { seat } of inputs) {
      const member = this.seated.get(seat);
      if (member) this.mailbag.soon(member);
    }
    const isUrgent =
      inputs.some(({ type }) => type === 'deadline') || acks.some(({ member }) => member.role !== 'player');
    if (inputs.length > 0) for (const host of this.hosts.keys()) this.mailbag[isUrgent ? 'soon' : 'later'](host);
    if (inputs.some(({ type }) => type === 'form-teams' || type === 'move-player')) {
      scene.state.players.forEach(({ team }, seat) => team === players[seat]?.team || this.touch(seat));
    }
    this.refresh(changedSeats.length > 0);
    for (const { member } of acks) this.mailbag.now(member);
  }

  /** Tells whom it concerns if the room's description has changed, or its door. */
  refresh(haveSeatsChanged: boolean): void {
    const info = this.describeRoom();
    const hasInfoChanged = JSON.stringify(info) !== JSON.stringify(this.info);
    if (hasInfoChanged) {
      this.info = info;
      for (const member of this.members) this.mailbag.soon(member);
    }
    const door = haveSeatsChanged || hasInfoChanged ? this.describeDoor() : null;
    if (door && JSON.stringify(door) !== JSON.stringify(this.door)) {
      this.door = door;
      for (const member of this.atDoor) this.mailbag.soon(member);
    }
  }

  /** Sends what is still owed. */
  flush(): void {
    this.mailbag.empty();
  }

  private addressees(to: Seat | 'board' | 'all'): Member[] {
    if (to === 'all') return [...this.hosts.keys(), ...this.seated.values()];
    if (to === 'board') return [...this.hosts.keys()];
    if (to === HOST) return [...this.hosts.keys()].filter(({ role }) => role === 'remote');
    const member = this.seated.get(to);
    return member ? [member] : [];
  }

  private findSeat(member: Member): void {
    const seat = this.venue.seats.withSecret(member.secretHash);
    const player = this.scene.state.players[seat ?? -1];
    if (seat === undefined || !player) return;
    if (player.presence === 'removed') return member.connection.dismiss('removed');
    const rival = this.seated.get(seat)?.connection;
    // On a bad network, the hello of an attempt that the device has given up can come after that of its next one.
    if (rival && rival.openedAtMs > member.connection.openedAtMs) return member.connection.dismiss('elsewhere');
    rival?.dismiss('elsewhere');
    this.atDoor.delete(member);
    this.seated.set(seat, member);
    member.seat = seat;
    this.venue.watch(seat);
    this.touch(seat);
  }

  private checkSeat(seat: Seat): void {
    const { seats } = this.venue;
    const member = this.seated.get(seat);
    this.touch(seat);
    if (!member || (seats.withSecret(member.secretHash) === seat && !seats.isRemoved(seat))) return;
    if (!seats.isFreed(seat)) return member.connection.dismiss(seats.isRemoved(seat) ? 'removed' : 'elsewhere');
    this.unseat(member);
    this.atDoor.add(member);
  }

  private unseat(member: Member): void {
    const { seat } = member;
    if (seat === null) return;
    member.seat = null;
    this.seated.delete(seat);
    this.venue.watch(seat, member.connection.lastSeenMs);
    this.touch(seat);
  }

  /** Her card has changed, and maybe what she is told of herself. */
  private touch(seat: Seat): void {
    for (const [host, owed] of this.hosts) {
      owed.add(seat);
      this.mailbag.later(host);
    }
    for (const member of this.addressees(seat)) this.mailbag.soon(member);
  }

  private update(member: Member): void {
    if (!member.connection.isOpen) return;
    try {
      if (member.role === 'player') this.updatePlayer(member);
      else this.updateHost(member);
    } catch (error) {
      this.venue.fail(error);
    }
  }

  private updatePlayer(member: Member): void {
    const { game, seats, clock } = this.venue;
    const { seat } = member;
    const { state } = this.scene;
    if (seat === null)
      return member.update(clock.now(), this.writers, { room: this.info, door: this.door, me: null }, null);
    const largeText = seats.classList.find(seats.at(seat)?.pupilId ?? null)?.settings.largeText ?? false;
    const [name, team] = [seats.nameAt(seat), state.players[seat]?.team ?? null];
    const { me } = member;
    if (me?.seat !== seat || me.name !== name || me.team !== team || me.largeText !== largeText)
      member.me = { seat, name, team, largeText };
    member.update(clock.now(), this.writers, { room: this.info, door: null, me: member.me }, game.view(state, seat));
  }

  private updateHost(member: Member): void {
    const { game, clock, invitation } = this.venue;
    const { state } = this.scene;
    const owed = this.hosts.get(member);
    const cards = [...(owed ?? [])].map((seat) => this.cardOf(seat));
    owed?.clear();
    const parts = { room: { ...this.info, role: member.role }, invitation, controls: game.controls(state) };
    member.update(clock.now(), this.writers, parts, game.view(state, member.role === 'board' ? 'board' : HOST), cards);
  }

  private cardOf(seat: Seat): PlayerCard {
    const { seats } = this.venue;
    const card = { seat, name: seats.nameAt(seat), team: this.scene.state.players[seat]?.team ?? null };
    if (seats.isRemoved(seat)) return { ...card, status: 'removed' };
    if (seats.isFreed(seat)) return { ...card, status: 'freed' };
    return { ...card, status: this.seated.has(seat) ? 'online' : 'offline' };
  }

  private describeRoom(): RoomInfo {
    const { mode, title, className } = this.venue;
    const { state, options, pause } = this.scene;
    const { stage, advancesAlone, teamSizes } = state;
    return {
      role: 'player',
      mode,
      title,
      className,
      ...options,
      stage,
      pause,
      teamCount: teamSizes.length,
      advancesAlone,
    };
  }

  private describeDoor(): Door {
    return this.venue.seats.door(this.scene.options.isLocked || this.scene.state.stage === 'over');
  }
}
