import type { LiveMode, OpenRoom } from '@teneffus/contracts';
import type { LiveGame, LiveTypes, Seat } from '@teneffus/engine';
import type { PlaySet } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import type * as z from 'zod';
import type { EnemyTables } from '../../battle/enemy-tables';
import type { LevelPacks } from '../../candy/level-packs';

/** What a room's setup is drawn from, besides the teacher's request. */
export interface RoomDrawing {
  seed: number;
  /** With the keys that her class's teachers have corrected. Null if the request names no set. */
  set: PlaySet | null;
  enemyTables: EnemyTables;
  levelPacks: LevelPacks;
}

export interface DealerContext<T extends LiveTypes> {
  setup: T['setup'];
  seed: number;
  classId: string | null;
}

/** Chooses and judges for one room. It is made anew whenever the room is loaded, so it may only cache. */
export interface Dealer<T extends LiveTypes, Move> {
  /** What to log for a move by a player or the host. Null for one that has no place now. */
  intentFor(state: T['state'], seat: Seat, move: Move): T['intent'] | null;
  /** What it logs by itself after each batch, under the host's seat. */
  deal?(state: T['state']): T['intent'][];
  /** Reads what it needs to know of pupils from the class list. The game does not wait for it. */
  meet?(manager: EntityManager, pupils: readonly { seat: Seat; pupilId: string }[]): Promise<void>;
}

/** What the server needs of a live game, besides its rules. */
export interface Mode<T extends LiveTypes = LiveTypes, Id extends LiveMode = LiveMode, Move = unknown> {
  game: LiveGame<T>;
  /** Neither may let through what only the room or the dealer logs. */
  playerMoves: z.ZodType<Move>;
  hostMoves?: z.ZodType<Move>;
  /** Runs outside any transaction. The title is for a room with no set. */
  draw(drawing: RoomDrawing, request: OpenRoom<Id>): Promise<Drawn<T>> | Drawn<T>;
  dealer(context: DealerContext<T>): Dealer<T, Move>;
}

export interface Drawn<T extends LiveTypes> {
  setup: T['setup'];
  title?: string;
}
