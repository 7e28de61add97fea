import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';
import { dealCards, dealSolo, DEFAULT_CARD_OPTIONS, QUIZ_LIMITS, suitsCards } from '@teneffus/games/quiz';
import type { QuizForm, QuizSetup } from '@teneffus/games/quiz';
import { PACES, type Pace, type PlaySet } from '@teneffus/questions';
import { ONE_FILE } from '../one-file';

const KEY = 'quiz-choices';
const COUNTS = [5, 10, 20, QUIZ_LIMITS.questionCount.max];
export const PACE_CHOICES = Object.keys(PACES) as Pace[];

/** What a guest has picked. Her count and her pace are remembered for next time. */
@Injectable()
export class QuizChoices {
  private readonly stored = (readStored(KEY) ?? {}) as Partial<Record<'count' | 'pace', unknown>>;
  private readonly wantedCount = signal(
    COUNTS.find((count) => count === this.stored.count) ?? DEFAULT_CARD_OPTIONS.questionCount,
  );
  /** By set, so that the next quiz asks what this one did not. */
  private readonly timesSeen = new Map<string, Map<string, number>>();

  /** A game in one file has this set and no other. */
  readonly fileSet = inject(ONE_FILE)?.set ?? null;
  readonly set = signal<PlaySet | null>(this.fileSet);
  readonly form = signal<QuizForm>('solo');
  readonly pace = signal(PACE_CHOICES.find((pace) => pace === this.stored.pace) ?? 'usual');
  readonly teamCount = signal(DEFAULT_CARD_OPTIONS.teamCount);
  readonly thinkSeconds = signal<number | null>(DEFAULT_CARD_OPTIONS.thinkSeconds);

  readonly suitedCount = computed(
    () => this.set()?.questions.filter((question) => this.form() === 'solo' || suitsCards(question)).length ?? 0,
  );
  readonly counts = computed(() => [...new Set(COUNTS.map((count) => Math.min(count, this.suitedCount())))]);
  readonly count = computed(() => Math.min(this.wantedCount(), this.suitedCount()));

  constructor() {
    effect(() => writeStored(KEY, { count: this.wantedCount(), pace: this.pace() }));
  }

  /** "All 7" of a small set is remembered as 10, which the next set may have. */
  chooseCount(count: number): void {
    this.wantedCount.set(COUNTS.find((usual) => usual >= count) ?? count);
  }

  deal(seed: number): QuizSetup | null {
    const set = this.set();
    if (!set) return null;
    const seen = this.timesSeen.get(set.id) ?? new Map<string, number>();
    const options = {
      ...DEFAULT_CARD_OPTIONS,
      questionCount: this.count(),
      pace: this.pace(),
      teamCount: this.teamCount(),
      thinkSeconds: this.thinkSeconds(),
    };
    const setup = { solo: dealSolo, cards: dealCards }[this.form()](set, options, seed, seen);
    for (const { id } of setup?.set.questions ?? []) seen.set(id, (seen.get(id) ?? 0) + 1);
    this.timesSeen.set(set.id, seen);
    return setup;
  }
}
