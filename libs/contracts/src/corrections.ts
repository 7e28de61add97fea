import { MAX_ANSWER_LENGTH, MAX_ANSWERS, MAX_CHOICE_LENGTH } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, lineSchema, listSchema } from './common';

export const correctSchema = z
  .object({
    setId: idSchema.toLowerCase(),
    questionId: lineSchema(64),
    revision: z.int32().min(1),
    /** The right answers, written as in a question. They replace its key. */
    answers: listSchema(lineSchema(MAX_CHOICE_LENGTH), MAX_ANSWERS, 1).optional(),
    /** A typed answer that should count as well. */
    accept: lineSchema(MAX_ANSWER_LENGTH).optional(),
  })
  .refine(({ answers, accept }) => !answers !== !accept, 'Give either answers or accept');
export type Correct = z.infer<typeof correctSchema>;

export const correctedSchema = z.object({
  /** How many stored answers changed their verdict. */
  nowRight: z.int(),
  nowWrong: z.int(),
  /** What became of the question in its set. `edited`: the set is hers, but no longer asks it in these words. */
  set: z.enum(['mended', 'edited', 'not-mine']),
});
export type Corrected = z.infer<typeof correctedSchema>;
