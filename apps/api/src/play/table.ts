import type { Move, Screen } from '@teneffus/contracts';
import type { Answer, Asked, Game, GameTypes, Input, Result, Stamp } from '@teneffus/engine';
import type { EntityManager } from 'typeorm';
import type { AssignmentRow } from '../assignments/assignment.entity';
import type { ClassRow, PupilRow } from '../classes/class.entities';
import type { ClassQuestions } from './class-questions';
import type { Source } from './play.entities';

/** Who plays, and where her questions come from. It lasts for one transaction. */
export interface Sitting {
  manager: EntityManager;
  sets: ClassQuestions;
  pupil: PupilRow;
  schoolClass: ClassRow;
  source: Source;
  /** Null in free play, and once the assignment is deleted, put off or no longer hers. */
  assignment: AssignmentRow | null;
  seed: number;
}

/** A run, as far as it has been played. */
export interface Played<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  state: T['state'];
  log: readonly Input<T['intent']>[];
}

/** A question's source is logged with it, because a battle's may change. */
export type AskedFrom = Asked & Pick<Source, 'setId' | 'assignmentId'>;

export const askedIn = (log: readonly Input[]) =>
  log.filter((input): input is Stamp & AskedFrom => input.type === 'asked');

export const isSameSource = (a: Pick<Source, 'setId' | 'assignmentId'>, b: typeof a) =>
  a.setId === b.setId && a.assignmentId === b.assignmentId;

export const isTest = (assignment: AssignmentRow | null): assignment is AssignmentRow =>
  assignment?.goal.kind === 'answers';

export type Dropped = Pick<Answer, 'questionId' | 'revision' | 'skill' | 'timeMs'>;

/** For a game with a dealer. */
export function openAtEnd({ finished, answers }: Result, log: readonly Input[]): Dropped | null {
  const open = finished ? askedIn(log)[answers.length] : undefined;
  if (!open) return null;
  const { id: questionId, revision, skill } = open.question;
  return { questionId, revision, skill, timeMs: (log.at(-1) ?? open).atMs - open.atMs };
}

/** What the server needs of a game, besides its rules, to host it for one pupil. */
export interface Table<T extends GameTypes = GameTypes> {
  game: Game<T>;
  /** What to log for a move. Null for one that has no place now. */
  intentFor(sitting: Sitting, played: Played<T>, move: Move): Promise<T['intent'] | null>;
  /** The question that she has seen and that the rules count for nothing, because the game ended on it. */
  dropped(played: Played<T>): Dropped | null;
  /** All that her device gets. */
  screen(sitting: Sitting, played: Played<T>, events: T['event'][]): Promise<Screen>;
  /** Stores what outlives the run. */
  keep?(sitting: Sitting, played: Played<T>, events: T['event'][]): Promise<void>;
}
