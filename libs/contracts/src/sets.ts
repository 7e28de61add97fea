import { LANGUAGES, MAX_QUESTIONS_PER_SET, QUESTION_TYPES, SUBJECTS } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, isDistinct, lineSchema, listSchema, pageQuerySchema, timestampSchema } from './common';
import { leniencySchema, questionContentSchema, questionSchema } from './questions';

export const MAX_TITLE_LENGTH = 120;
export const GRADES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

const setDetailsSchema = z.object({
  title: lineSchema(MAX_TITLE_LENGTH),
  language: z.enum(LANGUAGES),
  grade: z.literal(GRADES).nullable(),
  subject: z.enum(SUBJECTS).nullable(),
});
export type SetDetails = z.infer<typeof setDetailsSchema>;

export const setDraftSchema = setDetailsSchema.extend({
  /** Left out, a new set forgives nothing, and a saved one keeps what it had. */
  ...leniencySchema.partial().shape,
  questions: listSchema(questionSchema, MAX_QUESTIONS_PER_SET).refine(
    (rows) => isDistinct(rows.map(({ id }) => id)),
    'Question ids must be unique',
  ),
});
export type SetDraft = z.infer<typeof setDraftSchema>;

export const saveSetSchema = setDraftSchema.extend({
  /** The revision that this edit started from. If the set has moved on, the answer is `set-changed`. */
  revision: z.int32().min(1),
});
export type SaveSet = z.infer<typeof saveSetSchema>;

export const setSummarySchema = setDetailsSchema.extend({
  ...leniencySchema.shape,
  id: idSchema,
  /** `school`: a colleague's shared set. `starter`: comes with Teneffüs. Both can be played and copied, not edited. */
  origin: z.enum(['mine', 'school', 'starter']),
  ownerName: z.string().nullable(),
  shared: z.boolean(),
  /** Rises with each save that changes the details or the questions. */
  revision: z.int(),
  /** Complete rows only. */
  questionCount: z.int(),
  /** How many different playable words there are of each length. */
  wordLengths: z.record(z.string(), z.int()),
  /** How many can be answered with one of four cards, in the board quiz. */
  cardCount: z.int(),
  updatedAt: timestampSchema,
  deletedAt: timestampSchema.nullable(),
});
export type SetSummary = z.infer<typeof setSummarySchema>;

/** The owner gets every row of her draft, and others only the complete ones. */
export const questionSetSchema = setSummarySchema.extend({ questions: z.array(questionSchema) });
export type QuestionSet = z.infer<typeof questionSetSchema>;

export const SET_SCOPES = ['all', 'mine', 'school', 'starter', 'deleted'] as const;

export const setQuerySchema = pageQuerySchema.extend({
  /** `all` is everything she can play: her own sets first, then the school's, then the starter sets. */
  scope: z.enum(SET_SCOPES).default('all'),
  /** Every word must occur in the title, or in the set's words. */
  search: lineSchema(100, 0).optional(),
  grade: z.coerce.number().int().min(1).max(12).optional(),
  subject: z.enum(SUBJECTS).optional(),
  language: z.enum(LANGUAGES).optional(),
});
export type SetQuery = z.infer<typeof setQuerySchema>;

export const copySetSchema = z.object({ title: lineSchema(MAX_TITLE_LENGTH) });
export type CopySet = z.infer<typeof copySetSchema>;

export const shareSetSchema = z.object({ shared: z.boolean() });
export type ShareSet = z.infer<typeof shareSetSchema>;

/** The server gives each a new id. */
export const addQuestionsSchema = z.object({ questions: listSchema(questionContentSchema, MAX_QUESTIONS_PER_SET, 1) });
export type AddQuestions = z.infer<typeof addQuestionsSchema>;

export const questionQuerySchema = pageQuerySchema.extend({
  scope: z.enum(SET_SCOPES).exclude(['deleted']).default('all'),
  /** Every word must occur in the question's prompt, answers, choices or tags. */
  search: lineSchema(100, 0).optional(),
  type: z.enum(QUESTION_TYPES).optional(),
});
export type QuestionQuery = z.infer<typeof questionQuerySchema>;

export const foundQuestionSchema = z.object({
  set: setSummarySchema.pick({ id: true, title: true, language: true, origin: true }),
  question: questionSchema,
});
export type FoundQuestion = z.infer<typeof foundQuestionSchema>;
