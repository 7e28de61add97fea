import { Random } from '@teneffus/engine';
import {
  comboLoss,
  comboShare,
  enemyHp,
  gentleness,
  hitDamage,
  ONE_POINT,
  playerHp,
  share,
  strikeDamage,
} from './formulas';
import { foeOf, type CombatEvent, type Duel } from './state';
import type { Effect } from './table';

type Emit = (event: CombatEvent) => void;

/**
 * What one verdict does to both sides' HP and to the combo.
 * Against a `party` that shares its HP, the enemy has that many times the HP, and hurts that many times less.
 */
export function exchangeBlows(draft: Duel, isRight: boolean, emit: Emit, party = 1): void {
  if (isRight) hit(draft, emit, party);
  else strike(draft, emit, party);
  if (draft.foeHp > 0 && draft.playerHp > 0) regenerate(draft, emit, party);
}

function hit(draft: Duel, emit: Emit, party: number): void {
  const { settings } = draft.setup;
  draft.combo++;
  draft.bestCombo = Math.max(draft.bestCombo, draft.combo);

  const full = hitDamage(settings, draft.combo);
  const avoided = share(full, strengthIfFires(draft, 'evade'));
  draft.foeHp = Math.max(0, draft.foeHp - (full - avoided));
  emit({ type: 'hit', damage: full - avoided, combo: draft.combo });
  if (avoided > 0) emit({ type: 'ability', effect: 'evade', amount: avoided });

  const reflected = share(full, strengthIfFires(draft, 'reflect'));
  if (reflected === 0) return;
  const { layer, defeats } = draft.checkpoint;
  const most = share(playerHp(settings, layer), settings.reflectMostPercent);
  const amount = Math.min(
    Math.round((Math.min(reflected, most) * gentleness(settings, defeats)) / party),
    draft.playerHp - ONE_POINT,
  );
  if (amount <= 0) return;
  draft.playerHp -= amount;
  emit({ type: 'ability', effect: 'reflect', amount });
}

function strike(draft: Duel, emit: Emit, party: number): void {
  const { settings } = draft.setup;
  const { layer, defeats } = draft.checkpoint;
  const damage = strikeDamage(settings, foeOf(draft).multiplier / party, layer, defeats);
  const comboLost = comboLoss(settings, draft.combo);
  draft.playerHp = Math.max(0, draft.playerHp - damage);
  draft.combo -= comboLost;
  draft.isFlawless = false;
  emit({ type: 'struck', damage, comboLost });

  const drained = comboShare(draft.combo, strengthIfFires(draft, 'drain'));
  draft.combo -= drained;
  if (drained > 0) emit({ type: 'ability', effect: 'drain', amount: drained });

  // The lost turn has no question, so it costs no combo and records no miss.
  const secondStrike = draft.playerHp > 0 ? share(damage, strengthIfFires(draft, 'stun')) : 0;
  draft.playerHp = Math.max(0, draft.playerHp - secondStrike);
  if (secondStrike > 0) emit({ type: 'ability', effect: 'stun', amount: secondStrike });
}

function regenerate(draft: Duel, emit: Emit, party: number): void {
  const strength = strengthIfFires(draft, 'regen');
  if (strength === 0) return;
  const { settings } = draft.setup;
  const fullHp = enemyHp(foeOf(draft), draft.checkpoint.layer);
  const most = share(hitDamage(settings, draft.combo), settings.regenMostPercent);
  const amount = Math.min(share(fullHp, strength), most, fullHp * party - draft.foeHp);
  draft.foeHp += amount;
  if (amount > 0) emit({ type: 'ability', effect: 'regen', amount });
}

/** 0 unless the enemy has this effect and its chance comes up. */
function strengthIfFires(draft: Duel, effect: Effect): number {
  const { ability } = foeOf(draft);
  if (ability?.effect !== effect) return 0;
  if (ability.chance >= 100) return ability.strength;
  const random = Random.restore(draft.random);
  const fires = random.below(10_000) < ability.chance * 100;
  draft.random = random.save();
  return fires ? ability.strength : 0;
}
