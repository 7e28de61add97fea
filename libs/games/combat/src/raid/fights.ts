// The class's way through a layer, from enemy to enemy.
import { isHere } from '@teneffus/engine';
import { enemyHp, playerHp, share } from '../formulas';
import { FIGHTS_PER_LAYER } from '../setup';
import { foeOf, type Ending, type Field } from '../state';
import { holdClocks, releaseClocks } from './clocks';
import { standingsOf, summarise } from './result';
import type { Emit, RaidPhase, RaidState } from './state';

export const BREAK_MS = { entrance: 5000, fallen: 3000, down: 20_000 };
/** Who has done nothing for this much fighting is not counted as present. With no timer, nothing else would tell. */
export const IDLE_MS = 180_000;

export const classHp = ({ setup, checkpoint }: Field) => playerHp(setup.settings, checkpoint.layer);
export const foeHp = ({ field, party }: RaidState) => enemyHp(foeOf(field), field.checkpoint.layer) * party;

const isLastFight = ({ field }: RaidState) => field.place === FIGHTS_PER_LAYER - 1;

function enter(draft: RaidState, phase: RaidPhase, atMs: number): void {
  draft.phase = phase;
  draft.cue++;
  if (phase.kind === 'fight') releaseClocks(draft, atMs);
  else holdClocks(draft, atMs);
}

/** A victory waits for nobody. */
export function breakEnd(draft: RaidState, kind: 'fallen' | 'down', atMs: number): number | null {
  return draft.advancesAlone || (kind === 'fallen' && isLastFight(draft)) ? atMs + BREAK_MS[kind] : null;
}

export function meetFoe(draft: RaidState, atMs: number, emit: Emit): void {
  const { type, ability } = foeOf(draft.field);
  const isBoss = type === 'boss';
  const newAbility = ability && !draft.abilitiesMet.includes(ability.id) ? ability.id : null;
  if (newAbility !== null) draft.abilitiesMet = [...draft.abilitiesMet, newAbility];
  draft.party = Math.max(1, countPresent(draft, draft.heldAtMs ?? atMs));
  draft.field.foeHp = foeHp(draft);

  if (isBoss || newAbility !== null || draft.field.place === 0)
    enter(draft, { kind: 'entrance', endsAtMs: atMs + BREAK_MS.entrance }, atMs);
  else beginFight(draft, atMs);
  emit({ type: 'appeared', isBoss, to: 'all' });
}

function countPresent({ fighters, players }: RaidState, atMs: number): number {
  return fighters.filter(
    ({ turn, activeAtMs }, seat) => isHere(players[seat]) && turn.kind !== 'resting' && atMs - activeAtMs < IDLE_MS,
  ).length;
}

/** Banked hits never fell an enemy: the last blow is always somebody's. */
function beginFight(draft: RaidState, atMs: number): void {
  draft.field.foeHp = Math.max(1, draft.field.foeHp - draft.banked);
  draft.banked = 0;
  enter(draft, { kind: 'fight' }, atMs);
}

/** After an exchange of blows. */
export function seeWhoStands(draft: RaidState, atMs: number, emit: Emit): void {
  const { field } = draft;
  if (field.foeHp === 0) {
    const full = classHp(field);
    const healed = Math.min(share(full, field.setup.settings.healPercent), full - field.playerHp);
    field.playerHp += healed;
    draft.beaten++;
    enter(draft, { kind: 'fallen', endsAtMs: breakEnd(draft, 'fallen', atMs) }, atMs);
    emit({ type: 'fell', foe: foeOf(field), points: 0, healed, to: 'all' });
  } else if (field.playerHp === 0) {
    enter(draft, { kind: 'down', endsAtMs: breakEnd(draft, 'down', atMs) }, atMs);
    emit({ type: 'changed', to: 'all' });
  }
}

/** Ends a break, by the host's word or by the clock. */
export function goOn(draft: RaidState, atMs: number, emit: Emit): void {
  if (draft.phase.kind === 'fallen') return passFoe(draft, atMs, emit);
  if (draft.phase.kind === 'down') return finish(draft, atMs, emit);
  beginFight(draft, atMs);
  emit({ type: 'changed', to: 'all' });
}

/** Whether it fell or was skipped. */
export function passFoe(draft: RaidState, atMs: number, emit: Emit): void {
  if (isLastFight(draft)) return finish(draft, atMs, emit);
  draft.field.place++;
  meetFoe(draft, atMs, emit);
}

/** As after a defeat in the battle, the enemies strike more softly. A lesson has no time to begin the layer again. */
export function rally(draft: RaidState, atMs: number, emit: Emit): void {
  const { field } = draft;
  field.checkpoint = { ...field.checkpoint, defeats: field.checkpoint.defeats + 1 };
  field.playerHp = classHp(field);
  beginFight(draft, atMs);
  emit({ type: 'checkpoint', checkpoint: field.checkpoint, to: 'all' });
}

/** Questions that are still open count for nothing. */
export function finish(draft: RaidState, atMs: number, emit: Emit): void {
  const ending = endingOf(draft);
  const ranks = draft.fighters.map(() => 0);
  for (const { seat, rank } of standingsOf(draft)) ranks[seat] = rank;
  draft.final = { summary: summarise(draft, ending), ranks };
  draft.fighters = draft.fighters.map((fighter) => ({ ...fighter, turn: { kind: 'waiting' } }));
  draft.stage = 'over';
  draft.alarmMs = null;
  enter(draft, { kind: 'over' }, atMs);
  emit({ type: 'ended', ending, to: 'all' });
}

function endingOf(state: RaidState): Ending {
  if (state.phase.kind === 'down') return 'defeated';
  return state.phase.kind === 'fallen' && isLastFight(state) ? 'won' : 'retired';
}
