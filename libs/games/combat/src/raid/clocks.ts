// Each pupil's own clock. It runs only while there is an enemy to fight and she is here to fight it.
import { isHere, type Seat } from '@teneffus/engine';
import { comboLoss } from '../formulas';
import type { Emit, Fighter, RaidState, Turn } from './state';

/** How long after her time is up she may still show that she is there. */
export const LATE_MS = 10_000;

const dueOf = (turn: Turn) => ('endsAtMs' in turn ? turn.endsAtMs : null);

export const earlier = (a: number | null, b: number | null) => (a === null || b === null ? (a ?? b) : Math.min(a, b));

export function change(draft: RaidState, seat: Seat, changes: Partial<Fighter>): void {
  const fighter = draft.fighters[seat];
  if (!fighter) return;
  draft.fighters[seat] = { ...fighter, ...changes };
  if (changes.turn) draft.alarmMs = earlier(draft.alarmMs, dueOf(changes.turn));
}

/** Gives her open question its whole time afresh, or stops its clock. */
export function setClock(draft: RaidState, seat: Seat, atMs: number): void {
  const turn = draft.fighters[seat]?.turn;
  if (turn?.kind !== 'question') return;
  const { limitMs } = turn.asking;
  const runs = draft.phase.kind === 'fight' && isHere(draft.players[seat]);
  const clock = runs ? { askedAtMs: atMs, endsAtMs: limitMs && atMs + limitMs } : { endsAtMs: null };
  change(draft, seat, { turn: { ...turn, ...clock } });
}

export function holdClocks(draft: RaidState, atMs: number): void {
  if (draft.heldAtMs !== null) return;
  draft.heldAtMs = atMs;
  for (const seat of draft.fighters.keys()) setClock(draft, seat, atMs);
}

export function releaseClocks(draft: RaidState, atMs: number): void {
  if (draft.heldAtMs === null) return;
  const breakMs = atMs - draft.heldAtMs;
  draft.heldAtMs = null;
  draft.fighters.forEach(({ activeAtMs }, seat) => {
    change(draft, seat, { activeAtMs: Math.min(atMs, activeAtMs + breakMs) });
    setClock(draft, seat, atMs);
  });
}

export function addTime(draft: RaidState, ms: number): void {
  draft.fighters.forEach(({ turn }, seat) => {
    if (turn.kind === 'question' && turn.endsAtMs !== null)
      change(draft, seat, { turn: { ...turn, endsAtMs: turn.endsAtMs + ms } });
  });
}

/** Running out of time never costs the class anything by itself, since nobody may be at the device. */
export function soundAlarm(draft: RaidState, atMs: number, emit: Emit): void {
  draft.alarmMs = null;
  draft.fighters.forEach(({ turn, combo }, seat) => {
    if (dueOf(turn) !== atMs) {
      draft.alarmMs = earlier(draft.alarmMs, dueOf(turn));
      return;
    }
    if (turn.kind === 'question') {
      const { asking, askedAtMs } = turn;
      change(draft, seat, { turn: { kind: 'late', asking, timeMs: atMs - askedAtMs, endsAtMs: atMs + LATE_MS } });
    } else {
      // So that sitting out a hard question saves her no combo.
      change(draft, seat, { turn: { kind: 'resting' }, combo: combo - comboLoss(draft.field.setup.settings, combo) });
    }
    emit({ type: 'changed', to: seat });
  });
}
