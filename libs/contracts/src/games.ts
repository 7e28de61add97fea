import { QUIZ_FORMS, QUIZ_LIMITS, type QuizResult, type QuizSetup } from '@teneffus/games/quiz';
import { TURN_ORDERS, WORD_LIMITS, type WordResult, type WordSetup } from '@teneffus/games/word';
import { LANGUAGES, PACES, type Pace } from '@teneffus/questions';
import * as z from 'zod';
import { MAX_CLASS_NAME_LENGTH } from './classes';
import { idSchema, lineSchema, listSchema, pageQuerySchema, timestampSchema } from './common';
import { playSetSchema } from './practice';

export const MAX_TEAM_NAME_LENGTH = 24;

const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

/** The games that a teacher prepares, and a board opens by code. */
export const PREPARED_GAMES = ['word', 'quiz'] as const;
export type PreparedGameId = (typeof PREPARED_GAMES)[number];

const lineupSchema = (teamCount: { min: number; max: number }) =>
  z.object({
    setId: idSchema,
    /** May be empty. `5/A`, `5-a` and `5 A` are one class. */
    className: lineSchema(MAX_CLASS_NAME_LENGTH, 0),
    teamNames: listSchema(lineSchema(MAX_TEAM_NAME_LENGTH), teamCount.max, teamCount.min),
  });
/** What every game is prepared with. */
export type Lineup = z.infer<ReturnType<typeof lineupSchema>>;

export const prepareWordGameSchema = lineupSchema(WORD_LIMITS.teamCount).extend({
  game: z.literal('word'),
  wordsPerTeam: within(WORD_LIMITS.wordsPerTeam),
  gameSeconds: within(WORD_LIMITS.gameSeconds),
  guessSeconds: within(WORD_LIMITS.guessSeconds),
  order: z.enum(TURN_ORDERS),
  peek: z.boolean(),
});
export type PrepareWordGame = z.infer<typeof prepareWordGameSchema>;

export const prepareQuizSchema = lineupSchema(QUIZ_LIMITS.teamCount).extend({
  game: z.literal('quiz'),
  /** A set with fewer that suit the cards gives all of them. */
  questionCount: within(QUIZ_LIMITS.questionCount),
  /** For a question with no limit of its own. Null for no thinking clock at all. */
  thinkSeconds: within(QUIZ_LIMITS.thinkSeconds).nullable(),
  /** Whether to offer a second go at the questions that most teams missed. */
  secondGo: z.boolean(),
});
export type PrepareQuiz = z.infer<typeof prepareQuizSchema>;

export const prepareGameSchema = z.discriminatedUnion('game', [prepareWordGameSchema, prepareQuizSchema]);
export type PrepareGame = z.infer<typeof prepareGameSchema>;

const standingSchema = z.object({ seat: z.int(), score: z.int(), rank: z.int() });

export const gameSummarySchema = z.object({
  id: idSchema,
  game: z.enum(PREPARED_GAMES),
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

const quizSetupSchema = z.object({
  form: z.enum(QUIZ_FORMS),
  seatCount: z.int(),
  offersSecondGo: z.boolean(),
  /** The drawn questions in the order asked, each with its choices from A to D. */
  set: playSetSchema,
  pace: z.enum(Object.keys(PACES) as Pace[]),
  usualSeconds: z.int().nullable(),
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

/** The answer key is printed from `setup`, and the history is drawn from `result`. */
export const gameDetailSchema = z.discriminatedUnion('game', [
  gameSummarySchema.extend({ game: z.literal('word'), setup: wordSetupSchema, result: wordResultSchema }),
  gameSummarySchema.extend({ game: z.literal('quiz'), setup: quizSetupSchema, result: quizResultSchema }),
]);
export type GameDetail = z.infer<typeof gameDetailSchema>;
export type DetailOf<Id extends PreparedGameId> = Extract<GameDetail, { game: Id }>;

export const gameQuerySchema = pageQuerySchema.extend({
  /** `open` is ready or playing, and `over` is finished or closed. Newest first. */
  status: z.enum(['open', 'over']).optional(),
  className: lineSchema(MAX_CLASS_NAME_LENGTH).optional(),
});
export type GameQuery = z.infer<typeof gameQuerySchema>;
