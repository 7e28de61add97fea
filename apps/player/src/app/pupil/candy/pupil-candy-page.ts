import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { CurrentPupil } from '@teneffus/client/pupil';
import type { PupilAssignment } from '@teneffus/contracts';
import { CandyPage } from '../../candy/candy-page';
import { CandyPlayer } from '../../candy/candy-player';
import { HomeLink } from '../home-link';
import { GoalBar } from '../play/goal-bar';
import { PupilPlayer } from './pupil-player';
import { WinNotice } from './win-notice';

/** The candy game as her own, under her goal of stars. */
@Component({
  selector: 'tf-pupil-candy-page',
  imports: [CandyPage, GoalBar, HomeLink, WinNotice],
  providers: [PupilPlayer, { provide: CandyPlayer, useExisting: PupilPlayer }],
  template: `
    @if (assignment(); as work) {
      <tf-goal-bar [name]="work.title" [goal]="{ kind: 'stars', count: work.goal.count, done: work.progress.done }" />
    }
    <tf-candy-page>
      <tf-home-link />
      <tf-win-notice besideWin [assignment]="assignment()" />
    </tf-candy-page>
  `,
  styleUrl: './pupil-candy-page.scss',
  host: { '[class.large-text]': 'hasLargeText()', '[class.with-goal]': 'assignment()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilCandyPage {
  private readonly pupil = inject(CurrentPupil).session;
  private readonly work = inject(PupilPlayer).work.value;
  private readonly askedId = inject(ActivatedRoute).snapshot.queryParamMap.get('assignment');
  private readonly candyWork = computed(() => this.work()?.items.filter(({ game }) => game === 'candy') ?? []);
  /** Stars count however she came to the game. The goal that is shown stays when she reaches it. */
  private readonly shownId = linkedSignal<PupilAssignment[], string | null>({
    source: this.candyWork,
    computation: (all, previous) => {
      const wanted = all.find(({ id }) => id === (previous?.value ?? this.askedId));
      return (wanted ?? all.find(({ progress }) => !progress.finishedAt))?.id ?? null;
    },
  });

  protected readonly assignment = computed(() => this.candyWork().find(({ id }) => id === this.shownId()));
  protected readonly hasLargeText = computed(() => this.pupil()?.settings.largeText);
}
