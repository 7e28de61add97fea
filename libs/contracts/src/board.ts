import { MAX_CHOICE_LENGTH, MAX_CHOICES, MAX_TAG_LENGTH, splitPicked } from '@teneffus/questions';
import * as z from 'zod';
import { idSchema, listSchema } from './common';

export const CODE_LENGTH = 6;
export const CODE_VALID_DAYS = 30;
export const MAX_INPUTS_PER_RUN = 20_000;

export const openGameSchema = z.object({ code: z.string().regex(new RegExp(`^[0-9]{${CODE_LENGTH}}$`)) });
export type OpenGame = z.infer<typeof openGameSchema>;

const runTimeSchema = z.int32().min(0);

/** Compared with the server's own, so it is never cleaned. What Postgres cannot store is refused. */
const exactTextSchema = (maxLength: number) =>
  z
    .string()
    .max(maxLength, { abort: true })
    .regex(/^[^\p{Cc}\p{Cs}]*$/u);

const choiceSchema = exactTextSchema(MAX_CHOICE_LENGTH);

/** What a dealer's `asked` and `answered` carry. The server deals and judges again, and refuses what differs. */
const dealtSchema = z.object({
  question: z.object({ id: exactTextSchema(64), revision: z.int32().min(0), skill: exactTextSchema(MAX_TAG_LENGTH) }),
  limitMs: runTimeSchema.nullable(),
  order: listSchema(z.int().min(0).lt(MAX_CHOICES), MAX_CHOICES),
  /** Several picked choices are on a line each. */
  given: z
    .string()
    .max(MAX_CHOICES * (MAX_CHOICE_LENGTH + 1), { abort: true })
    .refine(
      (given) => splitPicked(given).every((line) => choiceSchema.safeParse(line).success),
      'A line is too long, or has a control character',
    ),
  right: z.boolean(),
  /** The team whose card the host notes, or the pupil whom it calls, skips or marks absent. */
  by: z.int32().min(0),
});

/** An input of any prepared game. The game itself refuses a type that it does not know. */
export const inputSchema = z.object({
  id: z.string().regex(/^[\w-]{1,40}$/),
  seat: z.int32().min(-1),
  atMs: runTimeSchema,
  type: z.string().regex(/^[a-z-]{1,40}$/),
  ...dealtSchema.partial().shape,
});

/** All that a board needs to play one prepared game to its end without the server. */
export const openedGameSchema = z.object({
  id: idSchema,
  /** A bearer token for this game's log and its pupils' first names. Null when the game is over: it can only be looked at. */
  token: z.string().nullable(),
  title: z.string(),
  className: z.string(),
  seatNames: z.array(z.string()),
  /** Only for a game with a class list, whose names the token fetches. */
  hasPupils: z.literal(true).optional(),
  /** The run time at the last save. */
  clockMs: runTimeSchema,
  run: z.object({
    game: z.string(),
    rulesVersion: z.int(),
    setup: z.unknown(),
    seed: z.int(),
    inputs: z.array(inputSchema),
  }),
});
export type OpenedGame = z.infer<typeof openedGameSchema>;

/**
 * Safe to repeat: inputs that the server already has are skipped. If its log holds something else at one of these
 * places, or has gone past them, another board has played on, and the answer is `log-diverged`.
 */
export const appendInputsSchema = z.object({
  /** The place of the first of these inputs in the log, from 0. */
  from: z.int32().min(0).max(MAX_INPUTS_PER_RUN),
  /** May be empty, to save only the clock. */
  inputs: listSchema(inputSchema, MAX_INPUTS_PER_RUN),
  clockMs: runTimeSchema,
});
export type AppendInputs = z.infer<typeof appendInputsSchema>;

export const appendedSchema = z.object({ inputCount: z.int() });
export type Appended = z.infer<typeof appendedSchema>;
