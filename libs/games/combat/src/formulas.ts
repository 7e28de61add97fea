// HP and damage are whole hundredths of a point. In floating point, 150 × 2.35 is 352.49999999999994.
import type { CombatSettings, Enemy } from './table';

export const ONE_POINT = 100;

export const share = (hundredths: number, percent: number) => Math.round((hundredths * percent) / 100);

export function enemyHp({ hp }: Pick<Enemy, 'hp'>, layer: number): number {
  return Math.max(1, Math.round(hp * (100 + (layer - 1) * 15)));
}

export function playerHp(settings: CombatSettings, layer: number): number {
  return Math.round((settings.playerHp + settings.playerHpPerLayer * (layer - 1)) * ONE_POINT);
}

/** `combo` counts the answer that makes this hit. */
export function hitDamage(settings: CombatSettings, combo: number): number {
  return Math.round((settings.hitBase + settings.hitPerCombo * combo) * ONE_POINT);
}

/** What is left of strikes and reflected damage after so many defeats on a layer. */
export function gentleness(settings: CombatSettings, defeats: number): number {
  return (settings.helpPercent / 100) ** defeats;
}

export function strikeDamage(settings: CombatSettings, multiplier: number, layer: number, defeats: number): number {
  const full = settings.strikeBase * multiplier * (100 + (layer - 1) * 10);
  return Math.max(1, Math.round(full * gentleness(settings, defeats)));
}

export function comboShare(combo: number, percent: number): number {
  return Math.min(combo, Math.ceil((combo * percent) / 100));
}

export function comboLoss(settings: CombatSettings, combo: number): number {
  if (settings.comboResets) return combo;
  return Math.min(Math.floor(settings.comboLossMost), comboShare(combo, settings.comboLossPercent));
}

/** Only beaten enemies and the best combo score, so dragging a fight out earns nothing. */
export function pointsFor({ type }: Pick<Enemy, 'type'>, layer: number, isFlawless: boolean): number {
  return layer * (type === 'boss' ? 3 : 1) * (isFlawless ? 150 : 100);
}

export const POINTS_PER_BEST_COMBO = 10;
