import { inject, Injectable, signal } from '@angular/core';
import type { Page, StarterSummary } from '@teneffus/contracts';
import type { PlaySet } from '@teneffus/questions';
import { readStored, writeStored } from '../browser-storage';
import { OpenApi, type Reply } from './open-api';

const KEY = 'practice-set';
const FORMAT = 1;

function readChosen(): PlaySet | null {
  const { format, ...set } = (readStored(KEY) ?? {}) as Partial<PlaySet> & { format?: unknown };
  const isWhole =
    format === FORMAT &&
    typeof set.title === 'string' &&
    Array.isArray(set.questions) &&
    set.questions.every((question: Partial<PlaySet['questions'][number]> | null) => Array.isArray(question?.answers));
  return isWhole ? (set as PlaySet) : null;
}

/** The sets that a guest can play alone. */
@Injectable({ providedIn: 'root' })
export class PracticeSets {
  private readonly api = inject(OpenApi);
  private readonly latest = signal(readChosen());

  /** The one last opened by a code, or picked. */
  readonly chosen = this.latest.asReadonly();

  choose(set: PlaySet): void {
    this.latest.set(set);
    writeStored(KEY, { format: FORMAT, ...set });
  }

  starters(): Promise<Reply<Page<StarterSummary>>> {
    return this.api.get('starter-sets?pageSize=100');
  }

  starter(id: string): Promise<Reply<PlaySet>> {
    return this.api.get(`starter-sets/${id}`);
  }
}
