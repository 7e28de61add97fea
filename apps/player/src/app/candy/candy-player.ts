import type { Level, Mode } from '@teneffus/games/match3';
import type { Tickets } from './tickets';

export interface Best {
  stars: number;
  score: number;
}

export function betterOf(known: Best | undefined, { stars, score }: Best): Best {
  return { stars: Math.max(stars, known?.stars ?? 0), score: Math.max(score, known?.score ?? 0) };
}

export interface Win {
  runId: string;
  earned: Best;
  /** What the server replays. */
  log: { ticket: string | null; version: number; mode: Mode; levelId: number; inputs: readonly object[] };
}

/** Whose stars the map shows: a guest's or a signed-in pupil's. The game stores nothing but through this. */
export abstract class CandyPlayer {
  abstract readonly isGuest: boolean;
  abstract readonly tickets: Tickets;

  /** False when she cannot begin until the server is reached. */
  abstract load(): Promise<boolean>;
  abstract bestOf(mode: Mode, level: Level): Best | undefined;
  /** Safe to repeat. */
  abstract record(win: Win): void;

  /** The caller checks the shape. */
  abstract recall(key: string): unknown;
  abstract remember(key: string, value: unknown): void;
}
