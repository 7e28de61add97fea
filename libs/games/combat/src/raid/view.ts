import { HOST, type QuestionRef, type Seat, type Standing, type Viewer } from '@teneffus/engine';
import { faceOf, keyOf, type Language, type QuestionFace, type RevealedKey } from '@teneffus/questions';
import { gentleness } from '../formulas';
import type { Foe } from '../setup';
import { foeOf } from '../state';
import type { Health } from '../view';
import { classHp, foeHp } from './fights';
import { scoreOf, seated, standingsOf } from './result';
import type { Fighter, RaidPhase, RaidState, RaidSummary } from './state';
import { newFighter } from './turns';

/** What everyone sees. */
export interface RaidScene {
  layer: number;
  /** The fight within the layer, from 0. */
  place: number;
  /** Null in the lobby. */
  foe: Foe | null;
  /** How much weaker the enemies strike after the class's rallies, in per cent. */
  help: number;
  /** Null until it is over. */
  summary: RaidSummary | null;
}

/** Only what never falls, so that the board shows nobody's miss. */
export interface Ally extends Pick<Fighter, 'hits' | 'lastHit' | 'bestCombo'> {
  seat: Seat;
}

/** It has totals and no events for what pupils do, so forty answers at once cost the board one update. */
export interface RaidBoardView extends RaidScene, Pick<RaidState, 'banked' | 'strikes' | 'tricks'> {
  phase: RaidPhase;
  foeHealth: Health;
  classHealth: Health;
  allies: Ally[];
  /** Empty until it is over. */
  standings: Standing[];
}

interface Shown {
  question: QuestionRef;
  /** Null for a sum, whose id says it all. */
  face: QuestionFace | null;
}

export type TurnView = { number: number } & (
  | { kind: 'waiting' | 'late' | 'resting' }
  | (Shown & { kind: 'question'; askedAtMs: number; endsAtMs: number | null })
  | (Shown & { kind: 'correction'; given: string | null; key: RevealedKey | null })
);

/** HP is on the board alone. Here it would change with every classmate's answer, and each would be sent to everyone. */
export interface RaidPupilView extends RaidScene {
  phase: RaidPhase['kind'];
  /** Null when the questions are sums. */
  typing: { language: Language; extraKeys: string[] } | null;
  turn: TurnView;
  /** `rank` is 0 until it is over. */
  own: Pick<Fighter, 'combo' | 'bestCombo' | 'hits'> & { score: number; rank: number };
}

export function view(state: RaidState, viewer: Viewer): RaidBoardView | RaidPupilView {
  return viewer === 'board' || viewer === HOST ? boardView(state) : pupilView(state, viewer);
}

function sceneOf({ phase, field, final }: RaidState): RaidScene {
  const { layer, defeats } = field.checkpoint;
  return {
    layer,
    place: field.place,
    foe: phase.kind === 'lobby' ? null : foeOf(field),
    help: Math.min(99, Math.round(100 * (1 - gentleness(field.setup.settings, defeats)))),
    summary: final?.summary ?? null,
  };
}

export function boardView(state: RaidState): RaidBoardView {
  const { phase, field, banked, strikes, tricks, final } = state;
  return {
    ...sceneOf(state),
    ...{ phase, banked, strikes, tricks },
    foeHealth: { left: field.foeHp, full: phase.kind === 'lobby' ? 0 : foeHp(state) },
    classHealth: { left: field.playerHp, full: classHp(field) },
    allies: seated(state).map(({ seat, fighter: { hits, lastHit, bestCombo } }) => ({
      seat,
      hits,
      lastHit,
      bestCombo,
    })),
    standings: final ? standingsOf(state) : [],
  };
}

export function pupilView(state: RaidState, seat: Seat): RaidPupilView {
  const fighter = state.fighters[seat] ?? newFighter(state, state.nowMs);
  const { combo, bestCombo, hits } = fighter;
  const { set } = state.setup;
  return {
    ...sceneOf(state),
    phase: state.phase.kind,
    typing: set && { language: set.language, extraKeys: set.extraKeys },
    turn: turnView(state, fighter),
    own: { combo, bestCombo, hits, score: scoreOf(fighter), rank: state.final?.ranks[seat] ?? 0 },
  };
}

/** A key is shown only for her own miss, and only until she goes on. After a hit she needs none. */
function turnView({ setup }: RaidState, { turn, number }: Fighter): TurnView {
  if (turn.kind !== 'question' && turn.kind !== 'correction') return { kind: turn.kind, number };
  const { question, row, order } = turn.asking;
  const written = row === null ? undefined : setup.set?.questions[row];
  const shown = { number, question, face: written ? faceOf(written, order) : null };
  return turn.kind === 'question'
    ? { ...shown, kind: 'question', askedAtMs: turn.askedAtMs, endsAtMs: turn.endsAtMs }
    : { ...shown, kind: 'correction', given: turn.given, key: written ? keyOf(written) : null };
}
