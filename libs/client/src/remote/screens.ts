// All that the remote driver knows of the games.
import type { Move, Snapshot } from '@teneffus/contracts';
import { HIT_SHOWN_MS } from '../hit-shown';

const phaseOf = (snapshot: Snapshot) => (snapshot.game === 'battle' ? snapshot.view.phase.kind : snapshot.view.phase);

/** The run time at which to ask for the next question. Null unless the game waits for one. */
export function dealDueAt(snapshot: Snapshot): number | null {
  if (phaseOf(snapshot) !== 'dealing') return null;
  const showsHit = snapshot.game === 'battle' && snapshot.set && snapshot.events.some(({ type }) => type === 'hit');
  return snapshot.clockMs + (showsHit ? HIT_SHOWN_MS : 0);
}

/** Whether the next question may follow this move with nothing to show between them. */
export function leadsToQuestion(snapshot: Snapshot, { type }: Move): boolean {
  if (type === 'answer') return snapshot.game === 'battle' && snapshot.set === null;
  return type === 'next' || type === 'second-go' || type === 'proceed';
}

/** Whether she is being shown how her last answer went. */
export function showsVerdict(snapshot: Snapshot): boolean {
  return ['revealed', 'correction', 'fallen', 'reveal'].includes(phaseOf(snapshot));
}
