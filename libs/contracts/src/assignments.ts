import * as z from 'zod';

export const ASSIGNED_GAMES = ['quiz', 'battle', 'word', 'candy'] as const;
export type AssignedGame = (typeof ASSIGNED_GAMES)[number];

export const MAX_GOAL = 500;

/**
 * - `right`: practice. She plays until so many answers are right, and her mark is how far she got.
 * - `answers`: a test. She answers so many questions, and her mark is the share that were right at the first try.
 * - `stars`: for the candy game, which asks no questions.
 */
export const GOAL_KINDS = ['right', 'answers', 'stars'] as const;

export const goalSchema = z.object({ kind: z.enum(GOAL_KINDS), count: z.int().min(1).max(MAX_GOAL) });
export type Goal = z.infer<typeof goalSchema>;

/** One pupil's work on one assignment. */
export const progressSchema = z.object({
  /** Towards the goal's count, and never past it. */
  done: z.int(),
  /** Out of 100. */
  mark: z.int(),
  /** All her answers, also past the goal. */
  answered: z.int(),
  right: z.int(),
  /** When she reached the goal. */
  finishedAt: z.iso.datetime().nullable(),
  lastPlayedAt: z.iso.datetime().nullable(),
});
export type Progress = z.infer<typeof progressSchema>;
