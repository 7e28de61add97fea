import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { CurrentPupil } from '@teneffus/client/pupil';
import { RemoteRun } from '@teneffus/client/remote';
import { Trouble } from '../../trouble';
import { GoalBar } from './goal-bar';
import { GoalReached } from './goal-reached';
import { PlayNotice } from './play-notice';
import { PupilBattle } from './pupil-battle';
import { PupilQuiz } from './pupil-quiz';
import { PupilWord } from './pupil-word';
import { sourceIn } from './source';

/** Whichever game the server says that she plays, under her goal. */
@Component({
  selector: 'tf-play-page',
  imports: [GoalBar, GoalReached, PlayNotice, PupilBattle, PupilQuiz, PupilWord, Trouble],
  templateUrl: './play-page.html',
  styleUrl: './play-page.scss',
  host: { '[class.large-text]': 'hasLargeText()', '[class.with-goal]': 'run.snapshot()?.goal' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  private readonly route = inject(ActivatedRoute);
  private readonly router = inject(Router);
  private readonly pupil = inject(CurrentPupil).session;

  protected readonly run = inject(RemoteRun);
  protected readonly hasLargeText = computed(() => this.pupil()?.settings.largeText ?? false);

  constructor() {
    this.route.queryParamMap.pipe(takeUntilDestroyed()).subscribe((query) => this.run.open(sourceIn(query)));
    inject(DestroyRef).onDestroy(() => this.run.close());
  }

  protected startAgain(): void {
    this.run.open(sourceIn(this.route.snapshot.queryParamMap));
  }

  protected goHome(): void {
    void this.router.navigateByUrl('/me');
  }
}
