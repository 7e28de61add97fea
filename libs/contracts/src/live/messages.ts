// A room's socket: Engine.IO at `api/live/?room=PIN`, with one JSON object a message.
import type { Controls, Player, Seat, Stage } from '@teneffus/engine';
import * as z from 'zod';
import { idSchema } from '../common';
import { nicknameSchema } from '../leaderboards';
import { roomOptionsSchema, teamCountSchema, type LiveMode, type RoomOptions } from './rooms';

const keySchema = z.string().max(100);
const seatSchema = z.int32().min(0);
const cueSchema = z.int32().min(0);

/** The first message on every connection. */
export const helloSchema = z.object({
  type: z.literal('hello'),
  key: keySchema,
  /** Made up and kept by a player's device. It finds her seat again. */
  secret: z.string().min(16).max(100).optional(),
});
export type Hello = z.infer<typeof helloSchema>;

/** Made up by the device. A command that is sent again under the same id is acknowledged again, and counts once. */
const commandSchema = z.object({ id: z.string().regex(/^[\w-]{1,24}$/) });
const named = <Type extends string>(type: Type) => commandSchema.extend({ type: z.literal(type) });

/** What is inside is each mode's own, and its schema is checked next. */
const moveCommandSchema = named('move').extend({ move: z.unknown() });

export const playerCommandSchema = z.discriminatedUnion('type', [
  moveCommandSchema,
  named('join').extend({
    as: z.union([
      z.strictObject({ nickname: nicknameSchema }),
      /** A name from the door's list. */
      z.strictObject({ pupilId: idSchema }),
      /** A signed-in pupil's bearer token. It takes her own seat over from another device. */
      z.strictObject({ token: keySchema }),
      /** One that the host has freed. */
      z.strictObject({ seat: seatSchema }),
      /** In a room that hands out names. */
      z.strictObject({}),
    ]),
  }),
]);
export type PlayerCommand = z.infer<typeof playerCommandSchema>;

export const hostCommandSchema = z.discriminatedUnion('type', [
  moveCommandSchema,
  named('start'),
  named('pause'),
  named('resume'),
  named('end'),
  named('next').extend({ cue: cueSchema }),
  named('skip').extend({ cue: cueSchema }),
  named('add-time').extend({ cue: cueSchema, ms: z.int().min(1000).max(120_000) }),
  named('advance-alone').extend({ isOn: z.boolean() }),
  named('options').extend({ options: roomOptionsSchema.partial() }),
  named('form-teams').extend({ count: teamCountSchema }),
  named('move-player').extend({ player: seatSchema, team: seatSchema }),
  named('rename').extend({ player: seatSchema, name: nicknameSchema }),
  named('remove').extend({ player: seatSchema }),
  /** Lets another device take the seat, with its score. */
  named('free').extend({ player: seatSchema }),
]);
export type HostCommand = z.infer<typeof hostCommandSchema>;

export type Command = PlayerCommand | HostCommand;

export type RoomRole = 'player' | 'board' | 'remote';

/** `interrupted`: by a restart, or by a database that is back now. The host resumes it. */
export type Pause = 'host' | 'interrupted' | 'database';

export interface RoomInfo extends RoomOptions {
  role: RoomRole;
  mode: LiveMode;
  title: string;
  className: string;
  stage: Stage;
  pause: Pause | null;
  teamCount: number;
  advancesAlone: boolean;
}

/** For a device that has no seat. */
export interface Door {
  isFull: boolean;
  /** The class list, in alphabetical order. */
  names: { pupilId: string; name: string; isTaken: boolean }[];
  /** Nicknames whose seats the host has freed. */
  freed: { seat: Seat; name: string }[];
}

export interface Me {
  seat: Seat;
  name: string;
  team: number | null;
  largeText: boolean;
}

/** For the host alone. */
export interface PlayerCard extends Pick<Player, 'team'> {
  seat: Seat;
  name: string;
  status: 'online' | 'offline' | 'freed' | 'removed';
}

export interface RoomInvitation {
  pin: string;
  joinKey: string;
  /** The school's public address, with no closing slash. Null while the admin has confirmed none. */
  publicUrl: string | null;
}

/** Any other reason is the game's own, such as an answer that came too late. */
export type RefusalReason =
  | 'invalid'
  | 'locked'
  | 'full'
  | 'over'
  | 'name-taken'
  | 'nickname-refused'
  | 'not-on-the-list'
  | 'no-such-seat'
  | 'no-seat'
  /** The host has paused. The same move may be sent again when she resumes. */
  | 'paused';

/** Sent once whatever the command changed is in the database. */
export interface Ack {
  id: string;
  refused?: RefusalReason | (string & {});
}

/**
 * Why the server closes a connection for good. `gone`: no open room has this PIN and key. `elsewhere`: another tab or
 * device has her seat. After a close with none of these, a device connects again.
 */
export type Dismissal = 'gone' | 'removed' | 'elsewhere' | 'flooding' | 'invalid' | 'full';

/**
 * Everything that the server sends. The first on a connection holds every part that applies, and each later one only
 * those that have changed, so a connection has no gaps to mend: a new one starts from a snapshot.
 */
export interface Update<View = object, Event = { type: string }> {
  /** The run time when it was sent. It runs on while the stage is `playing` and there is no pause. */
  at: number;
  room?: RoomInfo;
  /** A player has one of these two, and the other is null. */
  door?: Door | null;
  me?: Me | null;
  /** These three are for the host. `players` holds only the cards that have changed. */
  invitation?: RoomInvitation;
  controls?: Controls;
  players?: PlayerCard[];
  /** Its changed top-level parts. */
  view?: Partial<View>;
  /** Since the last update, for sound and motion. A device that was away misses them. */
  events?: Event[];
  acks?: Ack[];
}

export type ServerMessage = Update | { dismissed: Dismissal };
