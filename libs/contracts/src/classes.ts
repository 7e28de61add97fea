import { PACES, type Pace } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, isDistinct, lineSchema, listSchema, pageQuerySchema, timestampSchema } from './common';
import { MAX_CLASS_NAME_LENGTH, MAX_PUPIL_NAME_LENGTH, MAX_SCHOOL_NUMBER_LENGTH } from './pupil-fields';

export const MAX_PUPILS_PER_CLASS = 200;
export const MAX_CLASSES_AT_ONCE = 500;
export { MAX_CLASS_NAME_LENGTH, MAX_PUPIL_NAME_LENGTH, MAX_SCHOOL_NUMBER_LENGTH };

/** The share of right answers that the dealer aims at, in per cent. */
export const AIM = { min: 50, usual: 85, max: 95 } as const;

/** Only her teachers and her own device are told of these. */
export const pupilSettingsSchema = z.object({
  /** `double` is more time, and `off` no timer. */
  pace: z.enum(Object.keys(PACES) as Pace[]),
  largeText: z.boolean(),
  fewerChoices: z.boolean(),
});
export type PupilSettings = z.infer<typeof pupilSettingsSchema>;

export const USUAL_SETTINGS: PupilSettings = { pace: 'usual', largeText: false, fewerChoices: false };

export const pupilNameSchema = z.object({
  /** Text, so that it keeps its leading zeros. Empty for a list of names alone. */
  number: lineSchema(MAX_SCHOOL_NUMBER_LENGTH, 0),
  firstName: lineSchema(MAX_PUPIL_NAME_LENGTH),
  lastName: lineSchema(MAX_PUPIL_NAME_LENGTH, 0),
});
export type PupilName = z.infer<typeof pupilNameSchema>;

export const pupilSchema = z.object({
  id: idSchema,
  number: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  settings: pupilSettingsSchema,
  /** She cannot sign in, and her results are kept. */
  hasLeft: z.boolean(),
});
export type Pupil = z.infer<typeof pupilSchema>;

export const updatePupilSchema = pupilNameSchema
  .extend({ settings: pupilSettingsSchema, hasLeft: z.boolean() })
  .partial();
export type UpdatePupil = z.infer<typeof updatePupilSchema>;

export const movePupilsSchema = z.object({
  pupilIds: listSchema(idSchema.toLowerCase(), MAX_PUPILS_PER_CLASS, 1),
  toClassId: idSchema.toLowerCase(),
});
export type MovePupils = z.infer<typeof movePupilsSchema>;

export const classNameSchema = lineSchema(MAX_CLASS_NAME_LENGTH);

export const createClassSchema = z.object({
  name: classNameSchema,
  pupils: listSchema(pupilNameSchema, MAX_PUPILS_PER_CLASS).default([]),
});
export type CreateClass = z.infer<typeof createClassSchema>;

export const updateClassSchema = z
  .object({ name: classNameSchema, aim: z.int().min(AIM.min).max(AIM.max), showsLeaderboard: z.boolean() })
  .partial();
export type UpdateClass = z.infer<typeof updateClassSchema>;

/** It may need a new name, since a younger class has often taken its own. */
export const restoreClassSchema = z.object({ name: classNameSchema.optional() });
export type RestoreClass = z.infer<typeof restoreClassSchema>;

const classMoveSchema = z.object({
  id: idSchema.toLowerCase(),
  /** Its present name, so that two of its teachers do not both move it up. */
  from: classNameSchema,
  /** Null archives it. */
  to: classNameSchema.nullable(),
});
export type ClassMove = z.infer<typeof classMoveSchema>;

export const yearEndSchema = z.object({
  classes: listSchema(classMoveSchema, MAX_CLASSES_AT_ONCE, 1).refine(
    (moves) => isDistinct(moves.map(({ id }) => id)),
    'A class is listed twice',
  ),
});
export type YearEnd = z.infer<typeof yearEndSchema>;

export const colleagueSchema = z.object({ id: idSchema, displayName: z.string() });
export type Colleague = z.infer<typeof colleagueSchema>;

export const shareClassSchema = z.object({ userId: idSchema.toLowerCase(), teaches: z.boolean() });
export type ShareClass = z.infer<typeof shareClassSchema>;

export const classSummarySchema = z.object({
  id: idSchema,
  name: z.string(),
  /** Without those who have left. */
  pupilCount: z.int(),
  aim: z.int(),
  showsLeaderboard: z.boolean(),
  isArchived: z.boolean(),
  archivedAt: timestampSchema.nullable(),
  /** When a year's end last gave it a new name. */
  movedUpAt: timestampSchema.nullable(),
  teachers: z.array(colleagueSchema.extend({ disabled: z.boolean() })),
});
export type ClassSummary = z.infer<typeof classSummarySchema>;

export const classDetailSchema = classSummarySchema.extend({
  /** In school-number order. */
  pupils: z.array(pupilSchema),
});
export type ClassDetail = z.infer<typeof classDetailSchema>;

export const classQuerySchema = pageQuerySchema.extend({ scope: z.enum(['current', 'archived']).default('current') });
export type ClassQuery = z.infer<typeof classQuerySchema>;
