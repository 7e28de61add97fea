import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import { LocalRun } from '@teneffus/client/run';
import { QuizDealer, type QuizIntent, type QuizTypes } from '@teneffus/games/quiz';
import { keepFetchedAhead } from '../sets/fetch-ahead';

/** A quiz with this browser as its dealer. */
@Injectable()
export class LocalQuiz {
  private readonly run = inject<LocalRun<QuizTypes>>(LocalRun);
  /** Unlike the hosted run, it does not change with every tick. */
  private readonly played = computed(() => this.run.hosted()?.run);
  private readonly dealer = computed(() => {
    const played = this.played();
    return played && new QuizDealer(played.setup, played.seed, played.inputs);
  });

  readonly setup = computed(() => this.played()?.setup);
  readonly question = computed(() => {
    const round = this.run.view()?.round;
    return (round && this.dealer()?.show(round)) ?? null;
  });
  readonly review = computed(() => {
    const result = this.run.view()?.result;
    return (result && this.dealer()?.review(result, 0)) ?? [];
  });

  constructor() {
    effect(() => {
      const view = this.run.view();
      if (view?.phase !== 'dealing' || this.run.isPaused()) return;
      const asked = this.dealer()?.ask(view.dueQuestionId);
      if (asked) untracked(() => this.run.send(asked));
    });

    keepFetchedAhead(() => this.setup()?.set.questions);
  }

  /** The screens between questions have no pause, so acting on one also ends it. */
  send(intent: QuizIntent): void {
    this.run.resume();
    this.run.send(intent);
  }

  answer({ given, by }: { given: string; by: number }): void {
    const answered = this.dealer()?.judge(given, by);
    if (answered) this.run.send(answered);
  }
}
