import type { Pause, RoomOptions } from '@teneffus/contracts';
import type { Seat } from '@teneffus/engine';
import type { Language } from '@teneffus/questions';
import type * as z from 'zod';
import type { Mode } from '../modes/mode';
import { GameLog, type Reply } from './game-log';
import type { Seats } from './seats';

/** All that commands change. It runs ahead of the database, so nobody is shown it until it is saved. */
export interface Table {
  readonly mode: Mode;
  readonly language: Language;
  readonly log: GameLog;
  readonly seats: Seats;
  options: RoomOptions;
  pause: Exclude<Pause, 'database'> | null;
}

/** A command that is being carried out. */
export interface Order {
  id: string;
  /** When it reached the server. */
  atMs: number;
  reply: Reply;
}

export function offerMove(
  { log }: Table,
  seat: Seat,
  schema: z.ZodType | undefined,
  move: unknown,
  { id, atMs, reply }: Order,
): void {
  const inputId = GameLog.idOf(seat, id);
  if (log.has(inputId)) return reply();
  const parsed = schema?.safeParse(move);
  if (!parsed?.success) return reply('invalid');
  const intent = log.dealer.intentFor(log.state, seat, parsed.data);
  if (intent) log.offer({ ...intent, id: inputId, seat, atMs }, reply);
  else reply('not-now');
}
