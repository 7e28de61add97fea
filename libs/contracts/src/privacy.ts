import { LANGUAGES } from '@teneffus/questions';
import * as z from 'zod';
import { pupilSettingsSchema } from './classes';
import { idSchema, lineSchema, pageQuerySchema } from './common';

export const MAX_PUPIL_SEARCH_LENGTH = 100;
export const MAX_RETENTION_MONTHS = 120;

/** A body and not a query, since a URL ends up in a proxy's log and the browser's history. */
export const pupilSearchSchema = pageQuerySchema.extend({
  /** Parts of her name, her class, or her whole school number. */
  text: lineSchema(MAX_PUPIL_SEARCH_LENGTH),
});
export type PupilSearch = z.infer<typeof pupilSearchSchema>;

export const foundPupilSchema = z.object({
  id: idSchema,
  number: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  className: z.string(),
  isArchived: z.boolean(),
  hasLeft: z.boolean(),
  answerCount: z.int(),
});
export type FoundPupil = z.infer<typeof foundPupilSchema>;

export const pupilDataQuerySchema = z.object({
  /** How sums and their answers are written. */
  language: z.enum(LANGUAGES).default('tr'),
});
export type PupilDataQuery = z.infer<typeof pupilDataQuerySchema>;

/** As `2026-12-25 14:05:09`, in the school's time zone. */
const time = z.string();

/** All that is stored of one pupil, with texts in place of ids, so that a parent can read it. */
export const pupilDataSchema = z.object({
  exportedAt: time,
  timeZone: z.string(),
  pupil: z.object({
    firstName: z.string(),
    lastName: z.string(),
    number: z.string(),
    className: z.string(),
    addedAt: time,
    leftAt: time.nullable(),
    settings: pupilSettingsSchema,
  }),
  signIns: z.array(z.object({ at: time, until: time, inLesson: z.boolean() })),
  /** The mark is null for work that she has not begun. */
  assignments: z.array(z.object({ title: z.string(), dueOn: z.string(), mark: z.int().nullable() })),
  /** `alias` is what a live room's host renamed her to, if anything. */
  games: z.array(
    z.object({
      game: z.string(),
      at: time,
      onBoard: z.boolean(),
      score: z.number().nullable(),
      alias: z.string().optional(),
    }),
  ),
  answers: z.array(
    z.object({
      at: time,
      game: z.string(),
      assignment: z.string().nullable(),
      question: z.string(),
      /** Null when she gave none, or gave it aloud. */
      given: z.string().nullable(),
      rightAnswer: z.string(),
      wasRight: z.boolean(),
      seconds: z.number(),
    }),
  ),
  skills: z.array(z.object({ skill: z.string(), rating: z.number(), answerCount: z.int() })),
  reviews: z.array(z.object({ question: z.string(), step: z.int(), dueOn: z.string() })),
  battle: z
    .object({
      layer: z.int(),
      combo: z.int(),
      defeats: z.int(),
      beaten: z.array(z.object({ enemy: z.string(), wins: z.int() })),
    })
    .nullable(),
  candyWins: z.array(z.object({ at: time, mode: z.string(), level: z.int(), stars: z.int(), score: z.int() })),
});
export type PupilData = z.infer<typeof pupilDataSchema>;

export const retentionSchema = z.object({
  /** Null keeps results until their pupil is erased. */
  months: z.int().min(1).max(MAX_RETENTION_MONTHS).nullable(),
});
export type Retention = z.infer<typeof retentionSchema>;

export const expiryQuerySchema = z.object({ months: z.coerce.number().int().min(1).max(MAX_RETENTION_MONTHS) });
export type ExpiryQuery = z.infer<typeof expiryQuerySchema>;

/** What keeping results for so many months would take away now. */
export const expirySchema = z.object({
  /** The first day that is kept. */
  keptFrom: z.iso.date(),
  pupils: z.int(),
  answers: z.int(),
  games: z.int(),
  candyWins: z.int(),
  /** Under which somebody joined a live room. Left out when there are none. */
  nicknames: z.int().optional(),
});
export type Expiry = z.infer<typeof expirySchema>;
