import type { PrepareGame } from '@teneffus/contracts';
import type { CallOrder, Seat } from '@teneffus/engine';
import type { PlaySet } from '@teneffus/questions';
import { MoreThan, type EntityManager } from 'typeorm';
import { Corrections } from '../corrections/corrections';
import { RunRow } from '../runs/run.entities';
import { publishForPlay } from '../sets/publish';
import type { SetRow } from '../sets/set.entities';
import { DAY_MS, fromNow } from '../time';

/** What any game's setup is drawn from, besides the teacher's request. */
export interface Drawing<Set = SetRow> {
  manager: EntityManager;
  set: Set;
  ownerId: string;
  classKey: string;
  seed: number;
  /** With a class list. */
  callOrder?: CallOrder;
  /** Those of its seats that begin as absent. */
  absent?: Seat[];
}

/** About a school year: after that, 5/A is other children. */
const MEMORY_MS = 300 * DAY_MS;
const GAMES_REMEMBERED = 200;
/** What waits in another prepared game is a worse choice than something new, and a better one than something played. */
export const WAITING_WEIGHT = 0.1;

export const isWaiting = ({ status }: RunRow) => status === 'ready' || status === 'playing';

/** The keys that the class's teachers have corrected, or with no class list, those that she has. */
export function correctionsFor(
  manager: EntityManager,
  setId: string,
  ownerId: string,
  classId: string | null,
): Promise<Corrections> {
  return classId ? Corrections.ofClass(manager, classId, setId) : Corrections.ofTeacher(manager, ownerId, setId);
}

export async function freezeCorrected(
  manager: EntityManager,
  set: SetRow,
  ownerId: string,
  classId: string | null,
): Promise<PlaySet> {
  const corrections = await correctionsFor(manager, set.id, ownerId, classId);
  return corrections.set(await publishForPlay(manager, set));
}

export function correctedSet({ manager, set, ownerId }: Drawing, { classList }: PrepareGame): Promise<PlaySet> {
  return freezeCorrected(manager, set, ownerId, classList?.classId ?? null);
}

/** Every teacher's games of this kind with the class. Games with no class count only among her own. */
export function earlierGames({ manager, ownerId, classKey }: Drawing, { game }: PrepareGame): Promise<RunRow[]> {
  return manager.find(RunRow, {
    where: { game, classKey, createdAt: MoreThan(fromNow(-MEMORY_MS)), ...(classKey === '' && { ownerId }) },
    order: { createdAt: 'DESC' },
    take: GAMES_REMEMBERED,
  });
}
