import type { CombatEvent } from '@teneffus/games/combat';
import type { Ally, RaidBoardView } from '@teneffus/games/combat/raid';

/** What has happened between two of the board's views. */
export interface News {
  /** Who has hit. */
  hitters: Ally[];
  /** What was banked in a break and has now landed, in hundredths. */
  landed: number;
  hasStruck: boolean;
  hasTricked: boolean;
  /** An enemy's coming and falling, and a rally. */
  turns: CombatEvent[];
}

export function newsBetween(before: RaidBoardView, now: RaidBoardView): News {
  const hitsBefore = new Map(before.allies.map(({ seat, hits }) => [seat, hits]));
  const { foe, layer, place, phase } = now;
  const isNewFoe = place !== before.place;
  const turns: CombatEvent[] = [];
  if (foe && isNewFoe) turns.push({ type: 'appeared', isBoss: foe.type === 'boss' });
  if (foe && phase.kind === 'fallen' && (isNewFoe || before.phase.kind !== 'fallen'))
    turns.push({ type: 'fell', foe, points: 0, healed: 0 });
  if (before.phase.kind === 'down' && phase.kind === 'fight')
    turns.push({ type: 'checkpoint', checkpoint: { layer, combo: 0, defeats: 0 } });

  return {
    turns,
    hitters: now.allies.filter(({ seat, hits }) => hits > (hitsBefore.get(seat) ?? 0)),
    landed: phase.kind === 'fight' ? before.banked : 0,
    hasStruck: now.strikes > before.strikes,
    hasTricked: now.tricks > before.tricks,
  };
}

/** Says yes at most once in `gapMs`. */
export function throttle(gapMs: number): (nowMs: number) => boolean {
  let lastMs = -Infinity;
  return (nowMs) => {
    if (nowMs - lastMs < gapMs) return false;
    lastMs = nowMs;
    return true;
  };
}
