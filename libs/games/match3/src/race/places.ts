// One move can change everybody's place. So places are announced once a second, and only to those with a new one.
import { ranked, type Standing } from '@teneffus/engine';
import type { Emit, Feat, Lane, RaceState } from './state';
import { classEndOf, seatsOf } from './timing';

export const ANNOUNCE_MS = 1000;

/** Speed breaks no tie, since players' time limits differ. */
export function standingsOf(state: RaceState): Standing[] {
  const scores = seatsOf(state).map((seat) => ({ seat, score: state.racers[seat]?.tally.score ?? 0 }));
  return ranked(scores, (a, b) => b.score - a.score);
}

export function lanesOf(state: RaceState): Lane[] {
  return standingsOf(state).map((standing) => {
    const { movesLeft, hasMetGoals } = state.racers[standing.seat] ?? state.opening;
    return { ...standing, movesLeft, hasMetGoals };
  });
}

export function updatePlaces(draft: RaceState): void {
  draft.lanes = lanesOf(draft);
  const places = draft.players.map((): number | null => null);
  for (const { seat, score, rank } of draft.lanes) if (score > 0) places[seat] = rank;
  draft.places = places;
}

/** Nothing is announced after the class's time, when it would show who has more. */
export function planAnnouncement(draft: RaceState, atMs: number, feat: Feat | null = null): void {
  if (draft.announcesAtMs === null && atMs < classEndOf(draft))
    draft.announcesAtMs = Math.min(atMs + ANNOUNCE_MS, classEndOf(draft));
  if (draft.announcesAtMs !== null && feat && feat.points > (draft.feat?.points ?? 0)) draft.feat = feat;
}

export function announce(draft: RaceState, emit: Emit): void {
  const { lanes, places, feat } = draft;
  updatePlaces(draft);
  for (const seat of seatsOf(draft)) {
    const place = draft.places[seat] ?? null;
    if (place !== (places[seat] ?? null) || (place !== null && lanes.length !== draft.lanes.length))
      emit({ type: 'placed', to: seat });
  }
  if (feat && draft.players[feat.seat]?.presence !== 'removed') emit({ type: 'feat', ...feat, to: 'board' });
  draft.feat = null;
  draft.announcesAtMs = null;
}
