import { inject, Injectable } from '@angular/core';
import { HeldToken } from '@teneffus/client/pupil';
import { fromStored, toStored, type HostedRun, type SavedRuns } from '@teneffus/client/saving';

/** Keeps her run in progress apart from a guest's, and only as long as she is signed in. */
@Injectable()
export class HerSavedRuns implements Pick<SavedRuns, keyof SavedRuns> {
  private readonly token = inject(HeldToken);

  find(game: string): HostedRun | null {
    return fromStored(this.token.recall(`run.${game}`));
  }

  save(hosted: HostedRun): void {
    this.token.remember(`run.${hosted.run.game}`, toStored(hosted));
  }

  forget(game: string): void {
    this.token.remember(`run.${game}`, null);
  }
}
