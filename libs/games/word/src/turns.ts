import { timeLeft, type Seat } from '@teneffus/engine';
import { clockOf, endedBy, type Turn, type WordState } from './state';

/** Who plays after the word that has just ended, or null when the game is over. */
export function nextTurn(state: WordState, nowMs: number): Turn | null {
  const current = state.turn.seat;
  const waiting = state.setup.hands
    .map((hand, seat) => ({ seat, card: endedBy(state, seat).length, cards: hand.length }))
    .filter(({ seat, card, cards }) => card < cards && timeLeft(clockOf(state, seat), nowMs) > 0)
    .map(({ seat, card }) => ({ seat, card }));

  const isInThisRound = (seat: Seat) => (state.setup.order === 'alternate' ? seat > current : seat === current);
  const inThisRound = waiting.find(({ seat }) => isInThisRound(seat));
  if (inThisRound) return inThisRound;
  return state.finishAfterRound ? null : (waiting[0] ?? null);
}

export function needsHandover(state: WordState, next: Turn): boolean {
  return state.setup.order === 'rounds' && next.seat !== state.turn.seat;
}
