import type { CombatView, Foe, Health } from '@teneffus/games/combat';

/** What the arena and the question panels draw. A pupil in a raid has no HP bars: they are on the class's board. */
export interface FightView extends Omit<CombatView, 'player' | 'foe' | 'summary'> {
  player: Health | null;
  foe: (Foe & { health: Health | null }) | null;
}
