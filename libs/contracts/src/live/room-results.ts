// A teacher's rooms as the console shows them: the ways in while one is open, and what came of it.
import { LANGUAGES } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, pageQuerySchema, timestampSchema } from '../common';
import { questionContentSchema } from '../questions';
import { LIVE_MODES, openRoomSchema, roomKeysSchema } from './rooms';

/** A raid can ask thousands of different sums. */
export const MAX_ROOM_QUESTIONS = 50;

export const roomQuerySchema = pageQuerySchema.extend({
  /** `open` rooms have a PIN, even if their game is over. Newest first. */
  status: z.enum(['open', 'past']).optional(),
});
export type RoomQuery = z.infer<typeof roomQuerySchema>;

export const roomSummarySchema = z.object({
  id: idSchema,
  mode: z.enum(LIVE_MODES),
  /** The set's or the level's, as it was when the room opened. May be empty. */
  title: z.string(),
  className: z.string(),
  /** Of its game. `closed`: the room closed before the game's end. */
  status: z.enum(['ready', 'playing', 'finished', 'closed']),
  /** Null once the room has closed. */
  pin: z.string().nullable(),
  playerCount: z.int(),
  createdAt: timestampSchema,
  lastPlayedAt: timestampSchema.nullable(),
});
export type RoomSummary = z.infer<typeof roomSummarySchema>;

/** First tries only, as in reports. */
const tallySchema = z.object({ answered: z.int(), right: z.int() });

const roomQuestionSchema = tallySchema.extend({
  questionId: z.string(),
  /** With its key as corrected since. Null for arithmetic, whose id says everything. */
  source: z.object({ language: z.enum(LANGUAGES), content: questionContentSchema }).nullable(),
  /** The commonest wrong answer. */
  mistake: z.object({ given: z.string(), count: z.int() }).nullable(),
});
export type RoomQuestion = z.infer<typeof roomQuestionSchema>;

export const roomDetailSchema = roomSummarySchema.extend({
  /** Null once the room has closed. */
  keys: roomKeysSchema.nullable(),
  /** What it was opened with. */
  settings: openRoomSchema,
  /** Null also once the class is deleted, or no longer hers. */
  classId: idSchema.nullable(),
  /** Best first. Empty in a room without teams. */
  teams: z.array(z.object({ team: z.int(), score: z.number(), rank: z.int() })),
  ...tallySchema.shape,
  /** In the order asked. Of a raid, where each pupil has her own, the most missed come first. */
  questions: z.array(roomQuestionSchema),
});
export type RoomDetail = z.infer<typeof roomDetailSchema>;

/** Scores stay as the room gave them. The tally follows a corrected key. */
export const roomPlayerSchema = tallySchema.extend({
  seat: z.int(),
  /** Null for a pupil who is erased or no longer hers, and for a nickname that is past keeping. */
  name: z.string().nullable(),
  team: z.int().nullable(),
  score: z.number(),
  rank: z.int(),
});
export type RoomPlayer = z.infer<typeof roomPlayerSchema>;
