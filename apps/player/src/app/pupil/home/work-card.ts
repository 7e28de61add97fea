import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { PupilAssignment } from '@teneffus/contracts';
import { Icon } from '@teneffus/ui';
import { GameArt } from './game-art';

function stateOf({ progress, daysLeft }: PupilAssignment) {
  if (progress.finishedAt) return 'done';
  if (daysLeft < 0) return 'late';
  return (['today', 'tomorrow'] as const)[daysLeft] ?? 'later';
}

@Component({
  selector: 'tf-work-card',
  imports: [GameArt, Icon, RouterLink, TranslocoPipe],
  templateUrl: './work-card.html',
  styleUrl: './work-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkCard {
  readonly work = input.required<PupilAssignment>();

  protected readonly state = computed(() => stateOf(this.work()));
  protected readonly goal = computed(() => ({ ...this.work().goal, done: this.work().progress.done }));
}
