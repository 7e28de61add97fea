import type { ParamMap } from '@angular/router';
import type { StartPlay } from '@teneffus/contracts';

/** What an address asks to play. The server checks it, and refuses one that was mistyped. */
export function sourceIn(query: ParamMap): StartPlay {
  const [assignmentId, game, setId] = ['assignment', 'game', 'set'].map((name) => query.get(name));
  if (assignmentId) return { assignmentId };
  return (setId ? { game, setId } : { game, skills: query.get('skills')?.split(',') }) as StartPlay;
}
