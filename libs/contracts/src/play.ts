// A signed-in pupil's games. The server keeps the run, deals and judges; her device gets only what is on the screen.
import type { Beaten, Checkpoint, CombatEvent, CombatView } from '@teneffus/games/combat';
import type { QuizEvent, QuizView, ReviewLine, ShownQuestion } from '@teneffus/games/quiz';
import type { WordEvent } from '@teneffus/games/word';
import type { SoloView } from '@teneffus/games/word/solo';
import { MAX_ANSWER_LENGTH } from '@teneffus/questions';
import type { Language, MissedQuestion, SetRound } from '@teneffus/questions';
import { SKILL_IDS } from '@teneffus/questions/arithmetic';
import * as z from 'zod';
import { goalSchema } from './assignments';
import { givenSchema, idSchema, listSchema, typedSchema } from './common';

export const MAX_MOVES_AT_ONCE = 4;

export const startPlaySchema = z.union([
  z.object({ assignmentId: idSchema }),
  /** A starter set. */
  z.object({ game: z.enum(['quiz', 'word', 'battle']), setId: idSchema }),
  z.object({ game: z.literal('battle'), skills: listSchema(z.enum(SKILL_IDS), SKILL_IDS.length, 1) }),
]);
export type StartPlay = z.infer<typeof startPlaySchema>;

export const moveSchema = z.union([
  /** Asks for the next question, while the view's phase is `dealing`. */
  z.object({ type: z.literal('deal') }),
  z.object({ type: z.literal('answer'), given: givenSchema }),
  z.object({ type: z.literal('write'), text: typedSchema(MAX_ANSWER_LENGTH) }),
  z.object({
    type: z.enum([
      ...(['next', 'second-go', 'end'] as const),
      ...(['proceed', 'retire'] as const),
      ...(['open-letter', 'start-guess', 'submit', 'go-on', 'end-game'] as const),
    ]),
  }),
]);
export type Move = z.infer<typeof moveSchema>;

export const turnSchema = z.object({
  /** Of the snapshot that she acted on. A turn that is sent again is answered with the snapshot that it led to. */
  step: z.int32().min(0),
  /**
   * The run time on her device, which stands still in a pause and while it waits for the server. So a slow or dropped
   * connection costs her no time.
   */
  atMs: z.int32().min(0),
  /** None, to say only that a deadline has passed. A move that the rules refuse by now is skipped. */
  moves: listSchema(moveSchema, MAX_MOVES_AT_ONCE),
});
export type Turn = z.infer<typeof turnSchema>;

export const lateTurnSchema = turnSchema.omit({ step: true }).extend({ receipt: z.string().max(200) });
export type LateTurn = z.infer<typeof lateTurnSchema>;

const snapshotFrameSchema = z.object({
  runId: idSchema,
  /** How many turns have been taken. */
  step: z.int(),
  /** Good for this step's turn alone, also once she is signed out. */
  receipt: z.string(),
  /** The assignment's or the set's. Empty for arithmetic of her own choice. */
  title: z.string(),
  clockMs: z.int(),
  /** The run time at which to send a turn even if she does nothing. */
  deadlineMs: z.int().nullable(),
  goal: goalSchema.extend({ done: z.int() }).nullable(),
});

export interface QuizScreen {
  game: 'quiz';
  view: QuizView;
  events: QuizEvent[];
  language: Language;
  extraKeys: string[];
  question: ShownQuestion | null;
  /** Once it is over. */
  review: ReviewLine[];
}

export interface BattleScreen {
  game: 'battle';
  view: CombatView;
  events: CombatEvent[];
  /** Null for arithmetic, whose questions are in the view. `round` is the latest one. */
  set: { language: Language; extraKeys: string[]; round: SetRound | null } | null;
  /** Once it is over: the ids of sums, and a set's questions. */
  toPractise: { facts: string[]; questions: MissedQuestion[] };
}

export interface WordScreen {
  game: 'word';
  view: SoloView;
  events: WordEvent[];
  /** With no timer, the clocks are so long that they are not worth showing. */
  isUntimed: boolean;
}

export type Screen = QuizScreen | BattleScreen | WordScreen;
export type Snapshot<Shown extends Screen = Screen> = z.infer<typeof snapshotFrameSchema> & Shown;

/** The rest is each game's own. */
export const snapshotSchema = snapshotFrameSchema
  .extend({ game: z.enum(['quiz', 'battle', 'word']), view: z.looseObject({}), events: z.array(z.looseObject({})) })
  .loose();

export interface PupilCampaign {
  checkpoint: Checkpoint;
  beaten: Beaten[];
}

export const pupilCampaignSchema = z.object({
  checkpoint: z.object({ layer: z.int(), combo: z.int(), defeats: z.int() }),
  beaten: z.array(z.object({ foe: z.looseObject({}), wins: z.int() })),
});
