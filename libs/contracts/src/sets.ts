import {
  cleanText,
  LANGUAGES,
  MAX_ANSWER_LENGTH,
  MAX_ANSWERS,
  MAX_PROMPT_LENGTH,
  MAX_QUESTIONS_PER_SET,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  SUBJECTS,
  type Question,
} from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, isDistinct, lineSchema, listSchema, pageQuerySchema, timestampSchema } from './common';

export const MAX_TITLE_LENGTH = 120;
export const GRADES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

/** The prompt and the answer may be empty: a draft keeps half-typed rows. */
export const questionSchema = z.object({
  /** Chosen by the client, and unique within the set. */
  id: lineSchema(64),
  type: z.literal('text'),
  prompt: z.string().max(MAX_PROMPT_LENGTH, { abort: true }).overwrite(cleanText),
  answers: listSchema(lineSchema(MAX_ANSWER_LENGTH, 0), MAX_ANSWERS),
  tags: listSchema(lineSchema(MAX_TAG_LENGTH), MAX_TAGS).optional(),
}) satisfies z.ZodType<Question>;

const setDetailsSchema = z.object({
  title: lineSchema(MAX_TITLE_LENGTH),
  language: z.enum(LANGUAGES),
  grade: z.literal(GRADES).nullable(),
  subject: z.enum(SUBJECTS).nullable(),
});
export type SetDetails = z.infer<typeof setDetailsSchema>;

export const setDraftSchema = setDetailsSchema.extend({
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
