import { COLOUR_COUNT, faultsIn, LEVEL_LIMITS, type Fault, type Level } from '@teneffus/games/match3';
import * as z from 'zod';
import { isDistinct, lineSchema, listSchema } from './common';
import { draftSchema, workspaceSchema } from './publishing';

export const MAX_LEVELS = 200;
export const MAX_LEVEL_NAME_LENGTH = 40;

export const levelIdSchema = z.int().min(1).max(1_000_000);
const nameSchema = lineSchema(MAX_LEVEL_NAME_LENGTH);

const goalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('score'), count: z.int() }),
  z.object({ type: z.literal('collect'), colour: z.int(), count: z.int() }),
  z.object({ type: z.literal('jelly') }),
]);

/** The shape alone. `faultsIn` knows the ranges, and whether it can be played. */
export const levelShapeSchema = z.object({
  id: levelIdSchema,
  name: z.object({ tr: nameSchema, en: nameSchema }),
  layout: listSchema(z.string().max(LEVEL_LIMITS.side.max), LEVEL_LIMITS.side.max),
  colours: z.int(),
  moves: z.int(),
  goals: listSchema(goalSchema, COLOUR_COUNT + 2),
  boosters: z.object({ hammer: z.int(), shuffle: z.int(), bomb: z.int() }),
  stars: z.tuple([z.int(), z.int(), z.int()]),
}) satisfies z.ZodType<Level>;

const FAULT_MESSAGES: Record<Fault['code'], (fault: Partial<Fault>) => string> = {
  'bad-size': ({ min = 0, max = 0 }) =>
    `It must be ${min} to ${max} equal rows of ${min} to ${max} of ".", "#" and "j"`,
  'out-of-range': ({ min = 0, max = 0 }) => `It must be a whole number from ${min} to ${max}`,
  'no-legal-move': () => 'No swap can make three in a line here',
  'jelly-out-of-reach': ({ row = 0, column = 0 }) => `No match can reach the jelly at row ${row}, column ${column}`,
  'no-goal': () => 'A level needs a goal',
  'repeated-goal': () => 'The level has this goal already',
  'no-jelly': () => 'The layout has no jelly',
  'colour-not-in-play': () => 'This colour is not in play',
  'too-few-moves': ({ max = 0 }) => `With these moves on this board, the goal can be at most ${max}`,
  'stars-not-rising': () => 'Each star must need more than the one before',
};

export const levelSchema = levelShapeSchema.superRefine((level, context) => {
  for (const fault of faultsIn(level)) {
    context.addIssue({ code: 'custom', path: fault.field.split('.'), message: FAULT_MESSAGES[fault.code](fault) });
  }
});

export const levelPackSchema = z.object({
  levels: listSchema(levelSchema, MAX_LEVELS, 1).refine(
    (levels) => isDistinct(levels.map(({ id }) => String(id))),
    'Level ids must be unique',
  ),
});

export const levelWorkspaceSchema = workspaceSchema(levelPackSchema).extend({
  /** Ever published. A new level takes a higher id, or it would inherit a removed one's stars. */
  highestId: z.int(),
});
export type LevelsWorkspace = z.infer<typeof levelWorkspaceSchema>;

export const levelDraftSchema = draftSchema(levelPackSchema);
