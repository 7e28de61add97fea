import type { ClassBoard, ClassLeaderboard } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import type { ClassRow, PupilRow } from '../classes/class.entities';
import { pupilsOf } from '../classes/pupil-rows';
import { shortName } from '../pupils/short-names';
import { schoolTimeZone } from '../school/calendar';

const MOST_SHOWN = 5;

const WEEK_START = `date_trunc('week', $2::timestamptz AT TIME ZONE $3) AT TIME ZONE $3`;

/** Of equal scores, the one that was reached first is listed first. */
const SCORES: Record<ClassBoard['kind'], string> = {
  answers: `
    SELECT pupil_id AS "pupilId", count(*)::int AS score FROM answers
    WHERE pupil_id = ANY($1) AND is_right AND answered_at >= ${WEEK_START}
    GROUP BY pupil_id ORDER BY score DESC, max(answered_at), pupil_id`,
  // A level counts once, as it does in an assignment.
  stars: `
    SELECT pupil_id AS "pupilId", sum(stars)::int AS score FROM (
      SELECT DISTINCT ON (pupil_id, level_id) pupil_id, stars, won_at FROM candy_wins
      WHERE pupil_id = ANY($1) AND won_at >= ${WEEK_START} ORDER BY pupil_id, level_id, stars DESC, won_at
    ) bests GROUP BY pupil_id ORDER BY score DESC, max(won_at), pupil_id`,
};

interface Score {
  pupilId: string;
  score: number;
}

/** This week's, as the pupil `ownId` sees it, or without her as a teacher does. */
export async function classLeaderboard(
  manager: EntityManager,
  { id, showsLeaderboard }: ClassRow,
  ownId: string | null,
  now = new Date(),
): Promise<ClassLeaderboard> {
  if (!showsLeaderboard) return { boards: [] };
  const pupils = await pupilsOf(manager, id);
  const scope = [pupils.map((pupil) => pupil.id), now, await schoolTimeZone(manager)];
  const boards: ClassBoard[] = [];
  for (const kind of ['answers', 'stars'] as const) {
    boards.push({ kind, ...placesIn(await manager.query<Score[]>(SCORES[kind], scope), pupils, ownId) });
  }
  return { boards };
}

/** Nobody is shown as last: a small class lists only its upper half, and the last is told her score alone. */
function placesIn(scores: Score[], pupils: PupilRow[], ownId: string | null): Omit<ClassBoard, 'kind'> {
  const rankOf = (score: number) => 1 + scores.filter((other) => other.score > score).length;
  const shownCount = Math.min(MOST_SHOWN, Math.max(1, Math.floor(pupils.length / 2)));
  const names = new Map(pupils.map((pupil) => [pupil.id, shortName(pupil, pupils)]));
  const top = scores.slice(0, shownCount).map(({ pupilId, score }) => ({
    rank: rankOf(score),
    name: names.get(pupilId) ?? '',
    score,
    isOwn: pupilId === ownId,
  }));
  if (ownId === null) return { top, own: null };

  const score = scores.find(({ pupilId }) => pupilId === ownId)?.score ?? 0;
  const isLast = scores.filter((other) => other.score >= score).length === pupils.length && rankOf(score) > 1;
  return { top, own: { rank: score === 0 || isLast ? null : rankOf(score), score } };
}
