import { inject, Injectable, signal } from '@angular/core';
import type { Page, StarterSummary } from '@teneffus/contracts';
import type { PlaySet, Question } from '@teneffus/questions';
import { readStored, writeStored } from '../browser-storage';
import { OpenApi, type Reply } from './open-api';

const KEY = 'practice-set';
const FORMAT = 1;

/** For a set that comes out of browser storage, which can hold anything. */
export function isPlaySet(value: unknown): value is PlaySet {
  const { title, questions } = (value ?? {}) as Partial<Record<keyof PlaySet, unknown>>;
  const isQuestion = (question: Partial<Question> | null) =>
    typeof question?.prompt === 'string' && Array.isArray(question.answers);
  return typeof title === 'string' && Array.isArray(questions) && questions.every(isQuestion);
}

function readChosen(): PlaySet | null {
  const { format, ...set } = (readStored(KEY) ?? {}) as { format?: unknown };
  return format === FORMAT && isPlaySet(set) ? set : null;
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
