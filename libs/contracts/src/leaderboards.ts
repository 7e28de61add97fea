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
