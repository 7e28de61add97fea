import { LANGUAGES } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, timestampSchema } from './common';
import { leniencySchema, questionContentSchema } from './questions';

/** How many days each period holds. The last of them is today, in the school's time zone. */
export const REPORT_PERIODS = { today: 1, week: 7, month: 30, term: 120, all: null } as const;
export type ReportPeriod = keyof typeof REPORT_PERIODS;

/** The times table runs from 1×1 to this squared. */
export const TABLE_SIZE = 10;

export const reportQuerySchema = z.object({
  period: z.enum(Object.keys(REPORT_PERIODS) as ReportPeriod[]).default('all'),
  /** Only the answers given for this assignment, and only the pupils that it was set for. */
  assignmentId: idSchema.optional(),
});
export type ReportQuery = z.infer<typeof reportQuerySchema>;

/** First tries only: a question that comes back just after its key was shown says little. */
const tallySchema = z.object({ answered: z.int(), right: z.int() });
export type Tally = z.infer<typeof tallySchema>;

/** `thin`: too few answers to say. */
export const STANDINGS = ['secure', 'learning', 'struggling', 'thin'] as const;
export type Standing = (typeof STANDINGS)[number];

const skillResultSchema = tallySchema.extend({
  skill: z.string(),
  /** Her chance on a question of middling difficulty, from all her answers so far. Null while it is thin. */
  mastery: z.number().nullable(),
  standing: z.enum(STANDINGS),
});
export type SkillResult = z.infer<typeof skillResultSchema>;

const reportSkillSchema = tallySchema.extend({
  id: z.string(),
  /** A tag, or a set's title. Null for arithmetic, which the apps name. */
  name: z.string().nullable(),
});
export type ReportSkill = z.infer<typeof reportSkillSchema>;

const wrongAnswerSchema = z.object({
  /** Null for no answer, as when the time ran out. */
  given: z.string().nullable(),
  count: z.int(),
  pupilIds: z.array(idSchema),
  /** Those who gave it more than once, were it only at a retry. */
  repeatedBy: z.array(idSchema),
  /** The sum that this is the right answer to. */
  answerTo: z.string().nullable(),
});
export type WrongAnswer = z.infer<typeof wrongAnswerSchema>;

const hardQuestionSchema = tallySchema.extend({
  /** Of 7×8 and 8×7, the one with the smaller number first: `mul:7x8`. */
  questionId: z.string(),
  skill: z.string(),
  /** Null for arithmetic, whose id says everything. */
  source: z
    .object({
      set: leniencySchema.extend({ id: idSchema, title: z.string(), language: z.enum(LANGUAGES) }),
      revision: z.int(),
      content: questionContentSchema,
    })
    .nullable(),
  /** How many pupils have met it. */
  pupilCount: z.int(),
  /** Those who got it wrong more often than right. */
  missedBy: z.array(idSchema),
  isThin: z.boolean(),
  /** The commonest first. */
  wrongAnswers: z.array(wrongAnswerSchema),
});
export type HardQuestion = z.infer<typeof hardQuestionSchema>;

const tableFactSchema = tallySchema.extend({
  /** The smaller first. */
  factors: z.tuple([z.int(), z.int()]),
  pupilCount: z.int(),
  missedByCount: z.int(),
  standing: z.enum(STANDINGS),
});
export type TableFact = z.infer<typeof tableFactSchema>;

const concerned = { pupilIds: z.array(idSchema) };

/** The sentence that a report opens on. A `confusion` or a `question` is about the first of `questions`. */
const headlineSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('confusion'),
    questionId: z.string(),
    confusedWith: z.string(),
    given: z.string(),
    ...concerned,
  }),
  z.object({ kind: z.literal('question'), questionId: z.string(), ...concerned }),
  z.object({ kind: z.literal('skill'), skill: z.string(), ...concerned }),
  z.object({ kind: z.enum(['all-well', 'too-early', 'no-answers']) }),
]);
export type Headline = z.infer<typeof headlineSchema>;

const reportSchema = tallySchema.extend({
  /** The period's first day, or null for all time. */
  from: z.iso.date().nullable(),
  today: z.iso.date(),
  headline: headlineSchema,
  /** The most practised first. */
  skills: z.array(reportSkillSchema),
  /** The hardest first. */
  questions: z.array(hardQuestionSchema),
  /** Only the facts that have been asked. */
  table: z.array(tableFactSchema),
});
export type Report = z.infer<typeof reportSchema>;

const pupilResultsSchema = tallySchema.extend({
  id: idSchema,
  /** Null for one who has not started. */
  lastAnsweredAt: timestampSchema.nullable(),
  skills: z.array(skillResultSchema),
});
export type PupilResults = z.infer<typeof pupilResultsSchema>;

export const classReportSchema = reportSchema.extend({
  /** In school-number order, without those who have left. */
  pupils: z.array(pupilResultsSchema),
});
export type ClassReport = z.infer<typeof classReportSchema>;

const progressStepSchema = tallySchema.extend({
  /** A week is named by its Monday. */
  day: z.iso.date(),
  /** How many different questions she had got right by its end, since the period began. */
  known: z.int(),
});

export const pupilReportSchema = reportSchema.extend({
  pupil: pupilResultsSchema,
  /** On how many days she answered. */
  activeDays: z.int(),
  /** The oldest first, with no gaps. */
  progress: z.object({ unit: z.enum(['day', 'week']), steps: z.array(progressStepSchema) }),
});
export type PupilReport = z.infer<typeof pupilReportSchema>;
