import { Injectable } from '@angular/core';
import { readStored, removeStored, writeStored } from '../browser-storage';
import { fromStored, toStored, type HostedRun } from './hosted-run';

/** The run in progress of each game. Where storage is blocked, it lasts as long as the page. */
@Injectable({ providedIn: 'root' })
export class SavedRuns {
  private readonly inMemory = new Map<string, HostedRun>();

  find(game: string): HostedRun | null {
    return this.inMemory.get(game) ?? fromStored(readStored(`run.${game}`));
  }

  save(hosted: HostedRun): void {
    this.inMemory.set(hosted.run.game, hosted);
    writeStored(`run.${hosted.run.game}`, toStored(hosted));
  }

  forget(game: string): void {
    this.inMemory.delete(game);
    removeStored(`run.${game}`);
  }
}
