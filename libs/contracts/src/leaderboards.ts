import * as z from 'zod';
import { idSchema, lineSchema, pageSchema, timestampSchema } from './common';

export const MAX_NICKNAME_LENGTH = 20;

/** Its letters and words are checked by the server, which answers `nickname-refused`. */
export const nicknameSchema = lineSchema(MAX_NICKNAME_LENGTH);

export const entrySchema = z.object({
  id: idSchema,
  /** From 1. Of two equal scores, the earlier is ahead. */
  rank: z.int(),
  nickname: z.string(),
  score: z.int(),
  /** How far the run got: the layers cleared in the battle, the stars in the candy game. */
  reach: z.int(),
  rankedAt: timestampSchema,
});
export type Entry = z.infer<typeof entrySchema>;

export const leaderboardSchema = pageSchema(entrySchema);

const placeSchema = z.object({
  /** From 1. Equal scores share one. */
  rank: z.int(),
  /** Her first name, with as little more as tells her from her classmates. */
  name: z.string(),
  score: z.int(),
  isOwn: z.boolean(),
});

const classBoardSchema = z.object({
  /** Right answers in any game, or stars in the candy game. */
  kind: z.enum(['answers', 'stars']),
  top: z.array(placeSchema),
  /** Null for a teacher. The rank is null when she has no score yet, or would be last. */
  own: z.object({ rank: z.int().nullable(), score: z.int() }).nullable(),
});
export type ClassBoard = z.infer<typeof classBoardSchema>;

/** Since Monday, in the school's time zone. There are no boards when the teacher has switched them off. */
export const classLeaderboardSchema = z.object({ boards: z.array(classBoardSchema) });
export type ClassLeaderboard = z.infer<typeof classLeaderboardSchema>;
