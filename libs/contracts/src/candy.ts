import { BOOSTERS, LEVEL_LIMITS, MODES } from '@teneffus/games/match3';
import * as z from 'zod';
import { inputSchema } from './board';
import { listSchema, pageQuerySchema } from './common';
import { leaderboardSchema, nicknameSchema } from './leaderboards';
import { levelIdSchema, levelShapeSchema } from './levels';
import { versionNumberSchema } from './publishing';

export const MAX_CANDY_INPUTS = LEVEL_LIMITS.moves.max + BOOSTERS.length * LEVEL_LIMITS.boosters.max;

/** The published version, unless another is given. */
export const candyQuerySchema = z.object({ version: z.coerce.number().pipe(versionNumberSchema).optional() });
export type CandyQuery = z.infer<typeof candyQuerySchema>;

export const candyInfoSchema = z.object({ version: z.int(), levels: z.array(levelShapeSchema) });
export type CandyInfo = z.infer<typeof candyInfoSchema>;

/** Each is signed, names its seed, and ranks one log on any level. */
export const candyTicketsSchema = z.object({ tickets: z.array(z.object({ seed: z.int(), ticket: z.string() })) });
export type CandyTickets = z.infer<typeof candyTicketsSchema>;

const { id, seat, atMs } = inputSchema.shape;
const stamp = { id, seat, atMs };

const candyInputSchema = z.discriminatedUnion('type', [
  z.object({ ...stamp, type: z.literal('swap'), from: z.int32(), to: z.int32() }),
  z.object({ ...stamp, type: z.enum(['hammer', 'bomb']), cell: z.int32() }),
  z.object({ ...stamp, type: z.literal('shuffle') }),
]);

/** There is no score in it: the server replays the log. */
export const rankCandySchema = z.object({
  ticket: z.string().max(300),
  version: versionNumberSchema,
  levelId: levelIdSchema,
  mode: z.enum(MODES),
  nickname: nicknameSchema,
  inputs: listSchema(candyInputSchema, MAX_CANDY_INPUTS),
});
export type RankCandy = z.infer<typeof rankCandySchema>;

/** Its ticket says whose it is. */
export const candyWinSchema = rankCandySchema.omit({ nickname: true });
export type CandyWin = z.infer<typeof candyWinSchema>;

/** A pupil's most stars and highest score, on each level and mode that she has won. */
export const candyBestsSchema = z.object({
  bests: z.array(z.object({ mode: z.enum(MODES), levelId: z.int(), stars: z.int(), score: z.int() })),
});
export type CandyBests = z.infer<typeof candyBestsSchema>;

export const candyBoardQuerySchema = pageQuerySchema.extend({
  levelId: z.coerce.number().pipe(levelIdSchema),
  mode: z.enum(MODES).default('classic'),
  ...candyQuerySchema.shape,
});
export type CandyBoardQuery = z.infer<typeof candyBoardQuerySchema>;

export const candyBoardSchema = leaderboardSchema.extend({ version: z.int() });
export type CandyBoard = z.infer<typeof candyBoardSchema>;

export const setPostingSchema = z.object({ isOpen: z.boolean() });
export type SetPosting = z.infer<typeof setPostingSchema>;

/** Whether `POST /api/leaderboard` takes scores, and how many of them are stored. */
export const postingSchema = setPostingSchema.extend({ count: z.int() });
export type Posting = z.infer<typeof postingSchema>;
