import { PACES, type Pace } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, lineSchema, listSchema, pageQuerySchema } from './common';
import { MAX_CLASS_NAME_LENGTH } from './games';

export const MAX_PUPILS_PER_CLASS = 200;
export const MAX_PUPIL_NAME_LENGTH = 60;
export const MAX_SCHOOL_NUMBER_LENGTH = 12;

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

export const createClassSchema = z.object({
  name: lineSchema(MAX_CLASS_NAME_LENGTH),
  pupils: listSchema(pupilNameSchema, MAX_PUPILS_PER_CLASS).default([]),
});
export type CreateClass = z.infer<typeof createClassSchema>;

export const classSummarySchema = z.object({
  id: idSchema,
  name: z.string(),
  /** Without those who have left. */
  pupilCount: z.int(),
  aim: z.int(),
  showsLeaderboard: z.boolean(),
  isArchived: z.boolean(),
});
export type ClassSummary = z.infer<typeof classSummarySchema>;

export const classDetailSchema = classSummarySchema.extend({
  /** In school-number order. */
  pupils: z.array(pupilSchema),
  teachers: z.array(z.object({ id: idSchema, displayName: z.string() })),
});
export type ClassDetail = z.infer<typeof classDetailSchema>;

export const classQuerySchema = pageQuerySchema.extend({ scope: z.enum(['current', 'archived']).default('current') });
export type ClassQuery = z.infer<typeof classQuerySchema>;
