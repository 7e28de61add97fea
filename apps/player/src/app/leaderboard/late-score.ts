import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ScoreOutbox } from '@teneffus/client/saving';
import { NicknameForm } from './nickname-form';

/** Asks again for the name of a score that waited for the network, and whose nickname was then refused. */
@Component({
  selector: 'tf-late-score',
  imports: [NicknameForm],
  template: `
    @if (outbox.needingNames()[0]; as parcel) {
      <tf-nickname-form
        prompt="leaderboard.late"
        [ranking]="outbox.rankingOf(parcel.runId)"
        (named)="outbox.rename(parcel, $event)"
      />
    }
  `,
  styles: ':host { display: contents }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LateScore {
  protected readonly outbox = inject(ScoreOutbox);
}
