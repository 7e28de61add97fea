import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  DOCUMENT,
  effect,
  inject,
  linkedSignal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, NavigationEnd, NavigationSkipped, Router } from '@angular/router';
import { Backdrop, CardsBoard, SoloBoard } from '@teneffus/boards/quiz';
import { randomSeed } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import { PracticeSets } from '@teneffus/client/saving';
import type { QuizTypes } from '@teneffus/games/quiz';
import { extraKeysOf } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { TEAM_NAMES } from '@teneffus/ui/teams';
import { PupilNames } from '../roll/pupil-names';
import { RollSheet } from '../roll/roll-sheet';
import { SaveNotice } from '../save-notice';
import { LocalQuiz } from './local-quiz';
import { QuizChoices } from './quiz-choices';
import { QuizMenu } from './quiz-menu';
import { Records } from './records';

/** Joins the quiz's boards to the run in the store. With no run, it shows the menu. */
@Component({
  selector: 'tf-quiz-page',
  imports: [Backdrop, CardsBoard, QuizMenu, RollSheet, SaveNotice, SoloBoard],
  providers: [LocalQuiz, PupilNames, QuizChoices, Records],
  templateUrl: './quiz-page.html',
  styles: `
    @use 'screens';

    :host(.playing) {
      @include screens.fill;
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    tf-save-notice {
      position: relative;
    }
  `,
  host: { '[class.playing]': 'run.view()', '(document:visibilitychange)': 'document.hidden && run.pause()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuizPage {
  private readonly route = inject(ActivatedRoute);
  private readonly router = inject(Router);
  private readonly language = inject(LanguageChoice).current;
  private readonly chosenSet = inject(PracticeSets).chosen;
  private readonly choices = inject(QuizChoices);
  private readonly records = inject(Records);

  protected readonly document = inject(DOCUMENT);
  protected readonly run = inject<LocalRun<QuizTypes>>(LocalRun);
  protected readonly quiz = inject(LocalQuiz);

  protected readonly names = inject(PupilNames);

  protected readonly heading = computed(() => {
    const hosted = this.run.hosted();
    return [hosted?.className, hosted?.title].filter(Boolean).join(' · ');
  });
  /** Null with no class list, and once nobody is called any more. */
  protected readonly roll = computed(() => {
    const view = this.run.view();
    return view?.roll && view.phase !== 'over' ? view.roll : null;
  });
  protected readonly called = computed(() => this.roll()?.map(({ called }) => this.names.at(called)) ?? null);
  private readonly isInLobby = computed(() => this.run.view()?.phase === 'lobby');
  /** The teams are shown before the lobby, and later when the teacher asks. */
  protected readonly isTakingRoll = linkedSignal(this.isInLobby);

  /** The set that the run was drawn from, if this browser still has it, or else the drawn questions. */
  private readonly wholeSet = computed(() => {
    const drawn = this.quiz.setup()?.set ?? null;
    return drawn && drawn.id === this.chosenSet()?.id ? this.chosenSet() : drawn;
  });
  protected readonly extraKeys = computed(() => {
    const [drawn, whole] = [this.quiz.setup()?.set, this.wholeSet()];
    return drawn && whole ? extraKeysOf({ ...drawn, questions: [...drawn.questions, ...whole.questions] }) : [];
  });
  protected readonly best = computed(() => {
    const set = this.quiz.setup()?.set;
    const record = set && this.records.find(set.id, set.questions.length);
    return record ? { score: record.score, isNew: record.runId === this.run.hosted()?.id } : null;
  });

  constructor() {
    this.open();
    this.names.excuseTheGone(this.roll, () => this.quiz.setup()?.callOrder);
    // A game's code that is entered in the menu leads to this very page.
    this.router.events.pipe(takeUntilDestroyed()).subscribe((event) => {
      if ((event instanceof NavigationEnd || event instanceof NavigationSkipped) && !this.run.view()) this.open();
    });
    inject(DestroyRef).onDestroy(() => this.run.suspend());

    effect(() => {
      const view = this.run.view();
      if (view?.form === 'solo' && view.result) untracked(() => this.offerRecord(view.seats[0]?.score ?? 0));
    });
  }

  protected start(): void {
    const setup = this.choices.deal(randomSeed());
    if (!setup) return;
    const seatNames = setup.form === 'cards' ? TEAM_NAMES[this.language()].slice(0, setup.seatCount) : [];
    this.run.startAsGuest(setup, { title: setup.set.title, seatNames });
    this.dropQuery();
  }

  protected carryOn(): void {
    this.run.restore();
    this.run.resume();
    this.dropQuery();
  }

  protected openRoll(): void {
    this.run.pause();
    this.isTakingRoll.set(true);
  }

  protected closeRoll(): void {
    this.isTakingRoll.set(false);
    this.run.resume();
  }

  protected playAgain(): void {
    this.choices.set.set(this.wholeSet());
    this.choices.form.set('solo');
    this.start();
  }

  /** A guest's unfinished quiz waits in the menu. A prepared one waits behind its code. */
  protected async leave(): Promise<void> {
    const isGuest = this.run.hosted()?.kind === 'guest';
    const phase = this.run.view()?.phase;
    if (phase === 'over') this.choices.set.set(this.choices.fileSet);
    if (isGuest && phase !== 'over' && phase !== 'lobby') this.run.suspend();
    else this.run.close();
    if (!isGuest) await this.router.navigate(['/']);
  }

  private open(): void {
    if (this.route.snapshot.queryParamMap.get('set') === 'chosen') this.choices.set.set(this.chosenSet());
    else this.run.restore();
  }

  /** So that a reload resumes the run, and does not offer the set again. */
  private dropQuery(): void {
    void this.router.navigate([], { queryParams: {}, replaceUrl: true });
  }

  private offerRecord(score: number): void {
    const [hosted, set] = [this.run.hosted(), this.quiz.setup()?.set];
    if (hosted && set)
      this.records.offer({ setId: set.id, questionCount: set.questions.length, score, runId: hosted.id });
  }
}
