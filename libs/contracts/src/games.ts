import type { ClassBattleResult, ClassBattleSetup } from '@teneffus/games/combat/class';
import { QUIZ_FORMS, QUIZ_LIMITS, type QuizResult, type QuizSetup } from '@teneffus/games/quiz';
import { TURN_ORDERS, WORD_LIMITS, type WordResult, type WordSetup } from '@teneffus/games/word';
import { LANGUAGES, PACES, type Pace } from '@teneffus/questions';
import { SKILL_IDS } from '@teneffus/questions/arithmetic';
import * as z from 'zod';
import { issuedBattleSchema } from './battle';
import { MAX_CLASS_NAME_LENGTH } from './classes';
import { idSchema, lineSchema, listSchema, pageQuerySchema, timestampSchema, within } from './common';
import { playSetSchema } from './practice';
import { classListSchema, gamePupilsSchema } from './teams';

export const MAX_TEAM_NAME_LENGTH = 24;
/** How many of a set's questions a class's battle takes along. */
export const MAX_BATTLE_QUESTIONS = 100;

export const paceSchema = z.enum(Object.keys(PACES) as Pace[]);

/** Played in teams, and always with a set. */
export const TEAM_GAMES = ['word', 'quiz'] as const;
/** The games that a teacher prepares, and a board opens by code. */
export const PREPARED_GAMES = [...TEAM_GAMES, 'class-battle'] as const;
export type PreparedGameId = (typeof PREPARED_GAMES)[number];

const lineupSchema = (teamCount: { min: number; max: number }) =>
  z
    .object({
      setId: idSchema,
      /** May be empty. `5/A`, `5-a` and `5 A` are one class. A class list brings its own name. */
      className: lineSchema(MAX_CLASS_NAME_LENGTH, 0),
      teamNames: listSchema(lineSchema(MAX_TEAM_NAME_LENGTH), teamCount.max, teamCount.min),
      classList: classListSchema.optional(),
    })
    .refine(({ teamNames, classList }) => !classList || classList.teams.length === teamNames.length, {
      path: ['classList', 'teams'],
      error: 'There must be as many teams as names',
    });
/** What every team game is prepared with. */
export type Lineup = z.infer<ReturnType<typeof lineupSchema>>;

export const prepareWordGameSchema = lineupSchema(WORD_LIMITS.teamCount).safeExtend({
  game: z.literal('word'),
  wordsPerTeam: within(WORD_LIMITS.wordsPerTeam),
  gameSeconds: within(WORD_LIMITS.gameSeconds),
  guessSeconds: within(WORD_LIMITS.guessSeconds),
  order: z.enum(TURN_ORDERS),
  peek: z.boolean(),
});
export type PrepareWordGame = z.infer<typeof prepareWordGameSchema>;

export const prepareQuizSchema = lineupSchema(QUIZ_LIMITS.teamCount).safeExtend({
  game: z.literal('quiz'),
  /** A set with fewer that suit the cards gives all of them. */
  questionCount: within(QUIZ_LIMITS.questionCount),
  /** For a question with no limit of its own. Null for no thinking clock at all. */
  thinkSeconds: within(QUIZ_LIMITS.thinkSeconds).nullable(),
  /** Whether to offer a second go at the questions that most teams missed. */
  secondGo: z.boolean(),
});
export type PrepareQuiz = z.infer<typeof prepareQuizSchema>;

export const prepareClassBattleSchema = z
  .object({
    game: z.literal('class-battle'),
    /** The whole class is one team. */
    classList: classListSchema.refine(({ teams }) => teams.length === 1, {
      path: ['teams'],
      error: 'A battle has one team',
    }),
    setId: idSchema.nullable().default(null),
    skills: listSchema(z.enum(SKILL_IDS), SKILL_IDS.length).default([]),
    /** A pupil whose own setting gives her more time keeps it. */
    pace: paceSchema.default('usual'),
  })
  .refine(({ setId, skills }) => (setId === null) === skills.length > 0, {
    path: ['skills'],
    error: 'Give either a set or skills',
  });
export type PrepareClassBattle = z.infer<typeof prepareClassBattleSchema>;

export const prepareGameSchema = z.discriminatedUnion('game', [
  prepareWordGameSchema,
  prepareQuizSchema,
  prepareClassBattleSchema,
]);
export type PrepareGame = z.infer<typeof prepareGameSchema>;

const standingSchema = z.object({ seat: z.int(), score: z.int(), rank: z.int() });

export const gameSummarySchema = z.object({
  id: idSchema,
  game: z.enum(PREPARED_GAMES),
  /** `closed`: begun under rules that no longer ship, and ended with what it had earned. */
  status: z.enum(['ready', 'playing', 'finished', 'closed']),
  /** Null only for a battle of arithmetic, whose title is empty. */
  setId: idSchema.nullable(),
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

const callOrderSchema = z.array(z.array(z.int()));

const quizSetupSchema = z.object({
  form: z.enum(QUIZ_FORMS),
  seatCount: z.int(),
  offersSecondGo: z.boolean(),
  /** The drawn questions in the order asked, each with its choices from A to D. */
  set: playSetSchema,
  pace: paceSchema,
  usualSeconds: z.int().nullable(),
  callOrder: callOrderSchema.optional(),
}) satisfies z.ZodType<QuizSetup>;

const quizResultSchema = z.object({
  finished: z.boolean(),
  standings: z.array(standingSchema.extend({ rightCount: z.int(), bestStreak: z.int(), fixedCount: z.int() })),
  rounds: z.array(
    z.object({
      questionId: z.string(),
      isSecondGo: z.boolean(),
      /** By seat. `given` is the choice's text, `true` or `false`, or null for no card. */
      marks: z.array(z.object({ given: z.string().nullable(), right: z.boolean() })),
    }),
  ),
}) satisfies z.ZodType<Omit<QuizResult, 'answers'>>;

const classBattleSetupSchema = z.object({
  combat: issuedBattleSchema.shape.setup,
  callOrder: callOrderSchema,
  absent: z.array(z.int()),
  set: playSetSchema.nullable(),
  skills: z.array(z.enum(SKILL_IDS)),
  pace: paceSchema,
}) satisfies z.ZodType<ClassBattleSetup>;

const classBattleResultSchema = z.object({
  finished: z.boolean(),
  standings: z.array(standingSchema),
  ending: z.enum(['won', 'defeated', 'retired']).nullable(),
  score: z.int(),
  layer: z.int(),
  asked: z.int(),
  right: z.int(),
  bestCombo: z.int(),
  rallies: z.int(),
  toPractise: z.array(z.string()),
  questionIds: z.array(z.string()),
}) satisfies z.ZodType<Omit<ClassBattleResult, 'answers'>>;

/** Both are there only for a game with a class list. `classId` is null once the class is deleted. */
const detailSchema = gameSummarySchema.extend({
  classId: idSchema.nullable().optional(),
  pupils: gamePupilsSchema.optional(),
});
const teamGameSchema = detailSchema.extend({ setId: idSchema });

/** The answer key is printed from `setup`, and the history is drawn from `result`. */
export const gameDetailSchema = z.discriminatedUnion('game', [
  teamGameSchema.extend({ game: z.literal('word'), setup: wordSetupSchema, result: wordResultSchema }),
  teamGameSchema.extend({ game: z.literal('quiz'), setup: quizSetupSchema, result: quizResultSchema }),
  detailSchema.extend({
    game: z.literal('class-battle'),
    setup: classBattleSetupSchema,
    result: classBattleResultSchema,
  }),
]);
export type GameDetail = z.infer<typeof gameDetailSchema>;
export type DetailOf<Id extends PreparedGameId> = Extract<GameDetail, { game: Id }>;

export const gameQuerySchema = pageQuerySchema.extend({
  /** `open` is ready or playing, and `over` is finished or closed. Newest first. */
  status: z.enum(['open', 'over']).optional(),
  className: lineSchema(MAX_CLASS_NAME_LENGTH).optional(),
  /** Left out, it lists only word games and quizzes, which is all that older clients can read. */
  kinds: z.literal('all').optional(),
});
export type GameQuery = z.infer<typeof gameQuerySchema>;
