// A teacher's live rooms. What happens inside one goes over its socket: see `messages.ts`.
import { MAX_TEAMS } from '@teneffus/engine';
import { LAYER_COUNT } from '@teneffus/games/combat';
import { QUIZ_LIMITS } from '@teneffus/games/quiz';
import { WORD_LIMITS } from '@teneffus/games/word';
import { LANGUAGES } from '@teneffus/questions';
import { SKILL_IDS } from '@teneffus/questions/arithmetic';
import * as z from 'zod';
import { idSchema, listSchema, within } from '../common';
import { paceSchema } from '../games';
import { levelIdSchema } from '../levels';

export const LIVE_MODES = ['quiz-show', 'word-buzzer', 'class-raid', 'candy-race'] as const;
export type LiveMode = (typeof LIVE_MODES)[number];

/** For each teacher. */
export const MAX_OPEN_ROOMS = 100;

export const RACE_SECONDS = { min: 30, max: 900 };

export const teamCountSchema = z.union([z.literal(0), z.int().min(2).max(MAX_TEAMS)]);

/** What the host can switch while the room is open. */
export const roomOptionsSchema = z.object({
  isLocked: z.boolean(),
  /** Whether somebody who is on no class list may join under a nickname. */
  allowsNicknames: z.boolean(),
  generatesNames: z.boolean(),
  /** Whether pupils' devices show the question, and not only the means to answer it. */
  showsQuestion: z.boolean(),
});
export type RoomOptions = z.infer<typeof roomOptionsSchema>;

const anyRoomSchema = z.object({
  /** With a class, its pupils tap their names, and their answers feed its reports. */
  classId: idSchema.nullable().default(null),
  /** Of generated names. */
  language: z.enum(LANGUAGES).default('tr'),
  generatesNames: z.boolean().default(false),
  showsQuestion: z.boolean().default(true),
  advancesAlone: z.boolean().default(false),
});

export const openRoomSchema = z.discriminatedUnion('mode', [
  anyRoomSchema.extend({
    mode: z.literal('quiz-show'),
    teamCount: teamCountSchema.default(0),
    setId: idSchema,
    /** A set with fewer gives all of them. */
    questionCount: within(QUIZ_LIMITS.questionCount),
    /** For a question with no limit of its own. Null for the usual limit of its type. */
    seconds: within(QUIZ_LIMITS.thinkSeconds).nullable().default(null),
    speedPoints: z.boolean().default(true),
  }),
  anyRoomSchema.extend({
    mode: z.literal('word-buzzer'),
    teamCount: z.int().min(2).max(MAX_TEAMS).default(2),
    setId: idSchema,
    wordCount: within(WORD_LIMITS.wordsPerTeam),
    gameSeconds: within(WORD_LIMITS.gameSeconds),
    guessSeconds: within(WORD_LIMITS.guessSeconds),
  }),
  anyRoomSchema
    .extend({
      mode: z.literal('class-raid'),
      setId: idSchema.nullable().default(null),
      skills: listSchema(z.enum(SKILL_IDS), SKILL_IDS.length).default([]),
      layer: z.int().min(1).max(LAYER_COUNT).default(1),
      /** A pupil whose own setting gives her more time keeps it. */
      pace: paceSchema.default('usual'),
    })
    .refine(({ setId, skills }) => (setId === null) === skills.length > 0, {
      path: ['skills'],
      error: 'Give either a set or skills',
    }),
  anyRoomSchema.extend({ mode: z.literal('candy-race'), levelId: levelIdSchema, seconds: within(RACE_SECONDS) }),
]);
export type OpenRoom<Mode extends LiveMode = LiveMode> = Extract<z.infer<typeof openRoomSchema>, { mode: Mode }>;

/** The ways into a room. A key says who its holder is to the room's socket. */
export const roomKeysSchema = z.object({
  id: idSchema,
  /** What pupils type at `/join`. */
  pin: z.string(),
  /** What the teacher types on a board, in place of signing in there. */
  boardCode: z.string(),
  joinKey: z.string(),
  boardKey: z.string(),
  /** For her own device, which may show an answer early. */
  remoteKey: z.string(),
});
export type RoomKeys = z.infer<typeof roomKeysSchema>;
