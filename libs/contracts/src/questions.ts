import {
  cleanText,
  MAX_ALT_LENGTH,
  MAX_ANSWER_LENGTH,
  MAX_ANSWERS,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  MAX_EXPLANATION_LENGTH,
  MAX_PROMPT_LENGTH,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  QUESTION_TYPES,
  TIME_LIMIT_SECONDS,
  type Leniency,
  type PlayQuestion,
  type Question,
  type QuestionContent,
} from '@teneffus/questions';
import * as z from 'zod';
import { lineSchema, listSchema } from './common';
import { pictureIdSchema } from './pictures';

const paragraphSchema = (maxLength: number) => z.string().max(maxLength, { abort: true }).overwrite(cleanText);

/** Any text may be empty, and the parts need not agree: a draft keeps half-typed rows. */
export const questionContentSchema = z
  .object({
    type: z.enum(QUESTION_TYPES),
    prompt: paragraphSchema(MAX_PROMPT_LENGTH),
    answers: listSchema(lineSchema(MAX_CHOICE_LENGTH, 0), MAX_ANSWERS),
    choices: listSchema(lineSchema(MAX_CHOICE_LENGTH, 0), MAX_CHOICES).optional(),
    keepOrder: z.boolean().optional(),
    tolerance: lineSchema(MAX_ANSWER_LENGTH, 0).optional(),
    picture: z.object({ id: pictureIdSchema, alt: lineSchema(MAX_ALT_LENGTH, 0) }).optional(),
    explanation: paragraphSchema(MAX_EXPLANATION_LENGTH).optional(),
    tags: listSchema(lineSchema(MAX_TAG_LENGTH), MAX_TAGS).optional(),
    seconds: z.int().min(TIME_LIMIT_SECONDS.min).max(TIME_LIMIT_SECONDS.max).optional(),
  })
  .superRefine(({ type, answers }, context) => {
    // Only a choice may be longer.
    const place = type === 'choice' ? -1 : answers.findIndex(({ length }) => length > MAX_ANSWER_LENGTH);
    if (place >= 0)
      context.addIssue({ code: 'too_big', origin: 'string', maximum: MAX_ANSWER_LENGTH, path: ['answers', place] });
  }) satisfies z.ZodType<QuestionContent>;

export const questionSchema = questionContentSchema.safeExtend({
  /** Chosen by the client, and unique within the set. */
  id: lineSchema(64),
}) satisfies z.ZodType<Question>;

export const playQuestionSchema = questionSchema.safeExtend({
  revision: z.int(),
  skill: z.string(),
}) satisfies z.ZodType<PlayQuestion>;

export const leniencySchema = z.object({
  forgivesLetters: z.boolean(),
  forgivesSlip: z.boolean(),
}) satisfies z.ZodType<Leniency>;
