import { enemyHp, gentleness, playerHp } from './formulas';
import { scoreOf, summarise, type CombatSummary } from './result';
import type { Checkpoint, Foe } from './setup';
import { foeOf, type CombatState, type Phase } from './state';

export interface Health {
  /** In hundredths, as is `full`. */
  left: number;
  full: number;
}

export interface CombatView {
  phase: Phase;
  checkpoint: Checkpoint;
  place: number;
  player: Health;
  /** Null on the map: who comes next is a surprise. */
  foe: (Foe & { health: Health }) | null;
  combo: number;
  score: number;
  /** How much weaker the enemies strike after her defeats here, in per cent. */
  help: number;
  /** Only when the run is over. */
  summary: CombatSummary | null;
}

export function view(state: CombatState): CombatView {
  const { phase, checkpoint, place, combo } = state;
  const { settings } = state.setup;
  const foe = phase.kind === 'map' || phase.kind === 'over' ? null : foeOf(state);
  return {
    ...{ phase, checkpoint, place, combo },
    player: { left: state.playerHp, full: playerHp(settings, checkpoint.layer) },
    foe: foe && { ...foe, health: { left: state.foeHp, full: enemyHp(foe, checkpoint.layer) } },
    score: scoreOf(state),
    help: Math.min(99, Math.round(100 * (1 - gentleness(settings, checkpoint.defeats)))),
    summary: phase.kind === 'over' ? summarise(state) : null,
  };
}
