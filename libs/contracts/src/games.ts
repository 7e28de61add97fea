import { TURN_ORDERS, WORD_LIMITS, type WordResult, type WordSetup } from '@teneffus/games/word';
import { LANGUAGES } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, lineSchema, listSchema, pageQuerySchema, timestampSchema } from './common';

export const MAX_CLASS_NAME_LENGTH = 40;
export const MAX_TEAM_NAME_LENGTH = 24;

const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

export const prepareWordGameSchema = z.object({
  game: z.literal('word'),
  setId: idSchema,
  /** May be empty. `5/A`, `5-a` and `5 A` are one class. */
  className: lineSchema(MAX_CLASS_NAME_LENGTH, 0),
  teamNames: listSchema(lineSchema(MAX_TEAM_NAME_LENGTH), WORD_LIMITS.teamCount.max, WORD_LIMITS.teamCount.min),
  wordsPerTeam: within(WORD_LIMITS.wordsPerTeam),
  gameSeconds: within(WORD_LIMITS.gameSeconds),
  guessSeconds: within(WORD_LIMITS.guessSeconds),
  order: z.enum(TURN_ORDERS),
  peek: z.boolean(),
});
export type PrepareWordGame = z.infer<typeof prepareWordGameSchema>;

const standingSchema = z.object({ seat: z.int(), score: z.int(), rank: z.int() });

export const gameSummarySchema = z.object({
  id: idSchema,
  game: z.literal('word'),
  /** `closed`: begun under rules that no longer ship, and ended with what it had earned. */
  status: z.enum(['ready', 'playing', 'finished', 'closed']),
  setId: idSchema,
  /** As it was when the game was prepared. */
  setTitle: z.string(),
  className: z.string(),
  /** By seat. */
  teamNames: z.array(z.string()),
  /** Best first. */
  standings: z.array(standingSchema),
  /** Null once it has expired. */
  code: z.string().nullable(),
  codeExpiresAt: timestampSchema,
  createdAt: timestampSchema,
  lastPlayedAt: timestampSchema.nullable(),
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

const wordSetupSchema = z.object({
  language: z.enum(LANGUAGES),
  hands: z.array(
    z.array(
      z.object({ questionId: z.string(), revision: z.int(), skill: z.string(), clue: z.string(), answer: z.string() }),
    ),
  ),
  gameMs: z.int(),
  guessMs: z.int(),
  order: z.enum(TURN_ORDERS),
  peek: z.boolean(),
}) satisfies z.ZodType<WordSetup>;

const wordResultSchema = z.object({
  finished: z.boolean(),
  standings: z.array(
    standingSchema.extend({ wordsPlayed: z.int(), wordsRight: z.int(), lettersOpened: z.int(), timeLeftMs: z.int() }),
  ),
  words: z.array(
    z.object({
      seat: z.int(),
      questionId: z.string(),
      clue: z.string(),
      word: z.string(),
      outcome: z.enum(['right', 'wrong', 'timeout', 'revealed', 'unanswered']),
      lettersOpened: z.int(),
      points: z.int(),
    }),
  ),
}) satisfies z.ZodType<Omit<WordResult, 'answers'>>;

/** The answer key is printed from `setup`, and the history is drawn from `result`. */
export const gameDetailSchema = gameSummarySchema.extend({ setup: wordSetupSchema, result: wordResultSchema });
export type GameDetail = z.infer<typeof gameDetailSchema>;

export const gameQuerySchema = pageQuerySchema.extend({
  /** `open` is ready or playing, and `over` is finished or closed. Newest first. */
  status: z.enum(['open', 'over']).optional(),
  className: lineSchema(MAX_CLASS_NAME_LENGTH).optional(),
});
export type GameQuery = z.infer<typeof gameQuerySchema>;
