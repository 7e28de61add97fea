import type {
  Ack,
  Command,
  Dismissal,
  Door,
  Me,
  PlayerCard,
  RoomInfo,
  RoomInvitation,
  Update,
} from '@teneffus/contracts';
import type { Controls } from '@teneffus/engine';
import { runningClock, stoppedClock, type RunClock } from './run-clock';

export interface RoomEntry {
  pin: string;
  key: string;
  /** A player has one, and the host has none. */
  secret?: string;
}

/** `connecting`: at first, and for a moment after the tab wakes. `offline`: the link was lost, or could not be made. */
export type Link = 'connecting' | 'online' | 'offline';

export interface Refusal {
  command: Command;
  /** The server's, or `expired` for a host's command that did not get through in time. */
  reason: string;
}

/** A command that is not acknowledged yet. A connection writes each of these objects once. */
export interface Outgoing {
  command: Command;
  /** It met a pause, and waits for its end. */
  isHeld: boolean;
}

/** What the server has told. */
interface Told {
  room: RoomInfo | null;
  door: Door | null;
  me: Me | null;
  invitation: RoomInvitation | null;
  controls: Controls | null;
  players: readonly PlayerCard[];
  view: object | null;
}

export interface LiveRoomState extends Told, RunClock {
  entry: RoomEntry | null;
  link: Link;
  dismissal: Dismissal | null;
  outgoing: readonly Outgoing[];
  lastSettled: Command | null;
  lastRefusal: Refusal | null;
}

const UNTOLD: Told = { room: null, door: null, me: null, invitation: null, controls: null, players: [], view: null };

export const CLOSED: LiveRoomState = {
  ...UNTOLD,
  ...stoppedClock(0),
  entry: null,
  link: 'connecting',
  dismissal: null,
  outgoing: [],
  lastSettled: null,
  lastRefusal: null,
};

export const isHosting = ({ entry }: LiveRoomState) => entry !== null && entry.secret === undefined;

export function takeUpdate(state: LiveRoomState, update: Update, deviceMs: number): LiveRoomState {
  const isSnapshot = state.link !== 'online';
  const told = merge(isSnapshot ? UNTOLD : state, update);
  const isRunning = told.room?.stage === 'playing' && told.room.pause === null;
  const clock = isRunning
    ? runningClock(isSnapshot ? null : state.offsetMs, update.at, deviceMs)
    : stoppedClock(update.at);
  const next = (update.acks ?? []).reduce(takeAck, { ...state, ...told, ...clock, link: 'online' });
  return next.room?.pause ? next : release(next);
}

function merge(told: Told, update: Update): Told {
  const { room = told.room, door = told.door, me = told.me } = update;
  const { invitation = told.invitation, controls = told.controls } = update;
  // What she saw from a seat goes with the seat.
  const kept = me?.seat === told.me?.seat ? told.view : null;
  const view = update.view ? { ...kept, ...update.view } : kept;
  return { room, door, me, invitation, controls, view, players: withCards(told.players, update.players) };
}

function withCards(players: readonly PlayerCard[], changed: readonly PlayerCard[] = []): readonly PlayerCard[] {
  if (changed.length === 0) return players;
  const bySeat = [...players];
  for (const card of changed) bySeat[card.seat] = card;
  return bySeat;
}

function takeAck(state: LiveRoomState, { id, refused }: Ack): LiveRoomState {
  const acked = state.outgoing.find(({ command }) => command.id === id);
  if (refused !== 'paused' || acked?.command.type !== 'move') return settle(state, id, refused);
  return { ...state, outgoing: state.outgoing.map((each) => (each === acked ? { ...each, isHeld: true } : each)) };
}

function release(state: LiveRoomState): LiveRoomState {
  if (!state.outgoing.some(({ isHeld }) => isHeld)) return state;
  return { ...state, outgoing: state.outgoing.map((each) => (each.isHeld ? { ...each, isHeld: false } : each)) };
}

/** A move that is made behind a held one is held too, so that it cannot overtake it. */
export function enqueue(state: LiveRoomState, command: Command): LiveRoomState {
  if (!state.entry || state.dismissal) return state;
  const isHeld = command.type === 'move' && state.outgoing.some((each) => each.isHeld);
  return { ...state, outgoing: [...state.outgoing, { command, isHeld }], lastRefusal: null };
}

/** Stops waiting for a command. With a reason, it was refused. */
export function settle(state: LiveRoomState, id: string, reason?: string): LiveRoomState {
  const settled = state.outgoing.find(({ command }) => command.id === id);
  if (!settled) return state;
  return {
    ...state,
    outgoing: state.outgoing.filter((each) => each !== settled),
    lastSettled: settled.command,
    lastRefusal: reason === undefined ? state.lastRefusal : { command: settled.command, reason },
  };
}
