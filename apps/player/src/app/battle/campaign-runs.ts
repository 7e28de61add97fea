import { inject, Injectable } from '@angular/core';
import { SavedRuns, type HostedRun } from '@teneffus/client/saving';
import { combatGame } from '@teneffus/games/combat';
import type { Source } from './choices';

/** A set's run bears the set's title, and a run of arithmetic has none. */
const sourceOf = ({ title }: HostedRun): Source => (title ? 'set' : 'arithmetic');

const placeAside = (source: Source) => `${combatGame.id}.${source}`;

/** A browser resumes one run of each game. So while one campaign is played, the other's run is kept aside. */
@Injectable({ providedIn: 'root' })
export class CampaignRuns {
  private readonly savedRuns = inject(SavedRuns);

  /** Whose run would be resumed. */
  inFront(): Source | null {
    const hosted = this.savedRuns.find(combatGame.id);
    return hosted && sourceOf(hosted);
  }

  has(source: Source): boolean {
    return this.inFront() === source || this.savedRuns.find(placeAside(source)) !== null;
  }

  /** After this, the battle's saved run is this campaign's, or there is none. */
  bringForward(source: Source): void {
    const other = this.inFront();
    if (other === source) return;
    if (other) this.move(combatGame.id, placeAside(other));
    this.move(placeAside(source), combatGame.id);
  }

  private move(from: string, to: string): void {
    const hosted = this.savedRuns.find(from);
    // First, so that nearly full storage has room for it.
    this.savedRuns.forget(from);
    if (hosted) this.savedRuns.save({ ...hosted, run: { ...hosted.run, game: to } });
  }
}
