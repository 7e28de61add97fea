import { SKILL_IDS } from '@teneffus/questions/arithmetic';
import * as z from 'zod';
import { MAX_PUPILS_PER_CLASS, pupilSchema } from './classes';
import { idSchema, isDistinct, lineSchema, listSchema, timestampSchema } from './common';
import { MAX_TITLE_LENGTH, type SetSummary } from './sets';

export const ASSIGNED_GAMES = ['quiz', 'battle', 'word', 'candy'] as const;
export type AssignedGame = (typeof ASSIGNED_GAMES)[number];

export const MAX_GOAL = 500;
export const MAX_CHOSEN_QUESTIONS = 500;

/**
 * - `right`: practice. She plays until so many answers are right, and her mark is how far she got.
 * - `answers`: a test. She answers so many questions, and her mark is the share that were right at the first try.
 * - `stars`: for the candy game, which asks no questions.
 */
export const GOAL_KINDS = ['right', 'answers', 'stars'] as const;

export const goalSchema = z.object({ kind: z.enum(GOAL_KINDS), count: z.int().min(1).max(MAX_GOAL) });
export type Goal = z.infer<typeof goalSchema>;

/** One pupil's work on one assignment. */
export const progressSchema = z.object({
  /** Towards the goal's count, and never past it. */
  done: z.int(),
  /** Out of 100. */
  mark: z.int(),
  /** All her answers, also past the goal. */
  answered: z.int(),
  right: z.int(),
  /** When she reached the goal. */
  finishedAt: timestampSchema.nullable(),
  lastPlayedAt: timestampSchema.nullable(),
});
export type Progress = z.infer<typeof progressSchema>;

/** A day in the school's time zone, as `2026-12-25`. */
export const daySchema = z.iso.date().regex(/^2\d{3}/, 'The year must be from 2000 to 2999');

export const todaySchema = z.object({ today: daySchema });
export type Today = z.infer<typeof todaySchema>;

const distinctList = <Item extends z.ZodType<string>>(item: Item, max: number, min = 0) =>
  listSchema(item, max, min).refine(isDistinct, 'An item is listed twice');

/** What can still be changed once pupils have begun. */
const termsSchema = z.object({
  title: lineSchema(MAX_TITLE_LENGTH),
  /** Whether each pupil gets questions at her own level. */
  adapts: z.boolean(),
  /** Null for the whole class, also whoever joins it later. */
  pupilIds: distinctList(idSchema, MAX_PUPILS_PER_CLASS, 1).nullable(),
  opensOn: daySchema,
  /** Work after this day still counts, as late. */
  dueOn: daySchema,
});

const workSchema = z.object({
  game: z.enum(ASSIGNED_GAMES),
  setId: idSchema.nullable().default(null),
  /** Arithmetic, for a battle with no set. */
  skills: distinctList(z.enum(SKILL_IDS), SKILL_IDS.length).default([]),
  /** Only these of the set. */
  questionIds: distinctList(lineSchema(64), MAX_CHOSEN_QUESTIONS, 1).nullable().default(null),
  goal: goalSchema,
});

function misfitOf({ game, setId, skills, questionIds, goal }: z.infer<typeof workSchema>): [string, string] | null {
  if ((game === 'candy') !== (goal.kind === 'stars')) return ['goal', 'Stars are the goal of the candy game alone'];
  if (questionIds && !setId) return ['questionIds', 'Questions are chosen from a set'];
  if (game === 'battle') return !setId === !skills.length ? ['setId', 'The battle takes either a set or skills'] : null;
  if (skills.length > 0) return ['skills', 'Only the battle asks arithmetic'];
  if (game === 'candy') return setId ? ['setId', 'The candy game asks no questions'] : null;
  return setId ? null : ['setId', 'This game needs a set'];
}

export type QuestionCounts = Pick<SetSummary, 'questionCount' | 'wordLengths'>;

/** How many different questions the game can ask, and so the longest test. */
export function askableCount(game: AssignedGame, { questionCount, wordLengths }: QuestionCounts): number {
  return game === 'word' ? Object.values(wordLengths).reduce((sum, count) => sum + count, 0) : questionCount;
}

/** By default it is for the whole class, opens today, and adapts unless it is a test. */
export const createAssignmentSchema = termsSchema
  .partial({ adapts: true, pupilIds: true, opensOn: true })
  .extend(workSchema.shape)
  .superRefine((work, context) => {
    const misfit = misfitOf(work);
    if (misfit) context.addIssue({ code: 'custom', path: [misfit[0]], message: misfit[1] });
  });
export type CreateAssignment = z.infer<typeof createAssignmentSchema>;

export const changeAssignmentSchema = termsSchema.extend({ goalCount: goalSchema.shape.count }).partial();
export type ChangeAssignment = z.infer<typeof changeAssignmentSchema>;

export const assignmentSchema = z.object({
  id: idSchema,
  classId: idSchema,
  title: z.string(),
  game: z.enum(ASSIGNED_GAMES),
  setId: idSchema.nullable(),
  skills: z.array(z.enum(SKILL_IDS)),
  questionIds: z.array(z.string()).nullable(),
  goal: goalSchema,
  adapts: z.boolean(),
  pupilIds: z.array(idSchema).nullable(),
  opensOn: daySchema,
  dueOn: daySchema,
  isOpen: z.boolean(),
  /** 0 on the due day, and negative after it. */
  daysLeft: z.int(),
});
export type Assignment = z.infer<typeof assignmentSchema>;

export const assignmentSummarySchema = assignmentSchema.extend({
  /** Of those in the class today who were set it. */
  pupilCount: z.int(),
  /** With those who have finished. */
  startedCount: z.int(),
  finishedCount: z.int(),
});
export type AssignmentSummary = z.infer<typeof assignmentSummarySchema>;

/** `stuck`: most of her latest answers are wrong. `paused`: she has begun, and is not playing now. */
export const WORK_STATES = ['not-started', 'stuck', 'playing', 'paused', 'finished'] as const;
export type WorkState = (typeof WORK_STATES)[number];

const listedPupilSchema = pupilSchema.pick({ id: true, number: true, firstName: true, lastName: true });
export type ListedPupil = z.infer<typeof listedPupilSchema>;

export const pupilWorkSchema = progressSchema.extend({
  pupil: listedPupilSchema,
  state: z.enum(WORK_STATES),
  /** The due day passed before she finished. */
  isLate: z.boolean(),
});
export type PupilWork = z.infer<typeof pupilWorkSchema>;

export const assignmentDetailSchema = assignmentSummarySchema.extend({
  set: z
    .object({
      title: z.string(),
      /** False once it is deleted, and for a colleague's set that is not shared. Pupils play it all the same. */
      isAvailable: z.boolean(),
    })
    .nullable(),
  /** In school-number order. */
  work: z.array(pupilWorkSchema),
});
export type AssignmentDetail = z.infer<typeof assignmentDetailSchema>;

/** As the pupil herself sees it. */
export const pupilAssignmentSchema = assignmentSchema
  .pick({ id: true, title: true, game: true, goal: true, dueOn: true, daysLeft: true })
  .extend({ progress: progressSchema });
export type PupilAssignment = z.infer<typeof pupilAssignmentSchema>;

export const MAX_MARK_COLUMNS = 100;

/** By due day, both included. */
export const marksQuerySchema = z.object({ from: daySchema.optional(), to: daySchema.optional() });
export type MarksQuery = z.infer<typeof marksQuerySchema>;

export const markSchema = z.union([
  z.enum(['not-set', 'not-started']),
  z.object({ mark: z.int(), isFinished: z.boolean(), isLate: z.boolean() }),
]);
export type Mark = z.infer<typeof markSchema>;

export const markSheetSchema = z.object({
  /** Those that have opened, by due day. Past the limit, the oldest are left out. */
  assignments: z.array(assignmentSchema.pick({ id: true, title: true, goal: true, dueOn: true })),
  total: z.int(),
  /** In school-number order. `average` is of the marks that she has. */
  rows: z.array(z.object({ pupil: listedPupilSchema, marks: z.array(markSchema), average: z.number().nullable() })),
});
export type MarkSheet = z.infer<typeof markSheetSchema>;
