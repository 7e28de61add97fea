// Playing a set alone and as a guest: a starter set, or one that a teacher has opened with a code.
import { LANGUAGES, SUBJECTS, type PlaySet } from '@teneffus/questions';
import * as z from 'zod';
import { openedGameSchema } from './board';
import { idSchema, timestampSchema } from './common';
import { lessonKeySchema } from './lessons';
import { leniencySchema, playQuestionSchema } from './questions';

/** A browser keeps the set that it plays, so a larger one is sampled each time that it is opened. */
export const MAX_PRACTICE_QUESTIONS = 500;

export const playSetSchema = leniencySchema.extend({
  id: idSchema,
  title: z.string(),
  language: z.enum(LANGUAGES),
  questions: z.array(playQuestionSchema),
}) satisfies z.ZodType<PlaySet>;

export const starterSummarySchema = z.object({
  id: idSchema,
  title: z.string(),
  language: z.enum(LANGUAGES),
  grade: z.int().nullable(),
  subject: z.enum(SUBJECTS).nullable(),
  questionCount: z.int(),
  /** How many suit the word game, and how many the board quiz. */
  wordCount: z.int(),
  cardCount: z.int(),
});
export type StarterSummary = z.infer<typeof starterSummarySchema>;

/** Both are null while she has no code that works. */
export const practiceCodeSchema = z.object({ code: z.string().nullable(), expiresAt: timestampSchema.nullable() });
export type PracticeCode = z.infer<typeof practiceCodeSchema>;

const openedLessonSchema = lessonKeySchema.extend({ kind: z.literal('lesson') });
/** A live room's PIN gives a player's key to its socket, and its board code a board's. */
const openedRoomSchema = z.object({
  kind: z.literal('room'),
  role: z.enum(['player', 'board']),
  pin: z.string(),
  key: z.string(),
});

/** What a code that a whole class types opens. */
export const joinedCodeSchema = z.discriminatedUnion('kind', [
  openedLessonSchema,
  openedRoomSchema.extend({ role: z.literal('player') }),
]);
export type JoinedCode = z.infer<typeof joinedCodeSchema>;

/** What a code opens. */
export const openedCodeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('game'), game: openedGameSchema }),
  z.object({ kind: z.literal('set'), set: playSetSchema }),
  openedLessonSchema,
  openedRoomSchema,
]);
export type OpenedCode = z.infer<typeof openedCodeSchema>;
