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
  host: { '[class.large-text]': 'pupil()?.settings?.largeText', '[class.with-goal]': 'assignment()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilCandyPage {
  private readonly work = inject(PupilPlayer).work.value;
  private readonly askedId = inject(ActivatedRoute).snapshot.queryParamMap.get('assignment');

  protected readonly pupil = inject(CurrentPupil).session;
  /** Stars count however she came to the game. The one that is shown stays when she finishes it. */
  protected readonly assignment = linkedSignal<PupilAssignment[], PupilAssignment | undefined>({
    source: computed(() => this.work()?.items.filter(({ game }) => game === 'candy') ?? []),
    computation: (all, shown) =>
      all.find(({ id }) => id === (shown?.value?.id ?? this.askedId)) ??
      all.find(({ progress }) => !progress.finishedAt),
  });
}
