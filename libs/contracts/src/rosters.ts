import * as z from 'zod';
import { MAX_CLASS_NAME_LENGTH, MAX_CLASSES_AT_ONCE, pupilNameSchema } from './classes';
import { idSchema, lineSchema, listSchema } from './common';
import { isIdentityNumber } from './pupil-fields';

export const MAX_ROSTER_PUPILS = 5000;

/** Strict, so that a client that sends another column is told so. */
const listedPupilSchema = z
  .strictObject(pupilNameSchema.shape)
  .refine(({ number }) => !isIdentityNumber(number), { path: ['number'], error: 'This is an identity number' });

export const importRosterSchema = z
  .object({
    /** Tells what would change, and changes nothing. */
    dryRun: z.boolean(),
    /** Each is the whole list of the class of that name, which is made if the school has none. */
    classes: listSchema(
      z.object({
        name: lineSchema(MAX_CLASS_NAME_LENGTH),
        pupils: listSchema(listedPupilSchema, MAX_ROSTER_PUPILS, 1),
      }),
      MAX_CLASSES_AT_ONCE,
      1,
    ),
    /** Her word on whether a stored pupil is the listed one whom the dry run paired her with. */
    verdicts: listSchema(z.object({ pupilId: idSchema, isSame: z.boolean() }), MAX_ROSTER_PUPILS).default([]),
    /** Those of the pupils who are no longer listed that are to be marked as left. */
    leaving: listSchema(idSchema, MAX_ROSTER_PUPILS).default([]),
  })
  .refine(({ classes }) => classes.reduce((sum, { pupils }) => sum + pupils.length, 0) <= MAX_ROSTER_PUPILS, {
    path: ['classes'],
    error: `One import holds at most ${MAX_ROSTER_PUPILS} pupils`,
  });
export type ImportRoster = z.infer<typeof importRosterSchema>;

const nameSchema = z.object({ number: z.string(), firstName: z.string(), lastName: z.string() });

export const rosterChangeSchema = z.object({
  /** All but an `added` pupil keep their results. */
  kind: z.enum(['added', 'updated', 'moved', 'returned']),
  pupil: nameSchema,
  /** The stored pupil that she is. For an `added` one, a stored pupil that she might be. */
  stored: nameSchema.extend({ id: idSchema, className: z.string() }).nullable(),
});
export type RosterChange = z.infer<typeof rosterChangeSchema>;

export const classPlanSchema = z.object({
  name: z.string(),
  /** Null unless the class exists and is hers. */
  classId: idSchema.nullable(),
  /** Why this class is left as it is. The others go on. */
  refusal: z.enum(['not-hers', 'class-full', 'number-taken']).nullable(),
  unchanged: z.int(),
  changes: z.array(rosterChangeSchema),
  /** In the class and not in the list. One who stays gives up a number that the list gives to another. */
  unlisted: z.array(nameSchema.extend({ id: idSchema, leaves: z.boolean(), losesNumber: z.boolean() })),
});
export type ClassPlan = z.infer<typeof classPlanSchema>;

export const rosterPlanSchema = z.object({ classes: z.array(classPlanSchema) });
export type RosterPlan = z.infer<typeof rosterPlanSchema>;
