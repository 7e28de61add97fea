import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { CurrentPupil } from '@teneffus/client/pupil';
import { Autofocus } from '@teneffus/ui';
import { Joining } from './joining';

/** After her card: whether the device may remember her. Until she says so, it does not. */
@Component({
  selector: 'tf-device-step',
  imports: [Autofocus, TranslocoPipe],
  template: `
    @if (pupil.session(); as session) {
      <div class="question">
        <h1>{{ 'join.device.hello' | transloco: { name: session.firstName } }}</h1>
        <p role="status">{{ (hasFailed() ? 'join.failure.offline' : 'join.device.ask') | transloco }}</p>
        <div class="answers">
          <button
            type="button"
            class="tf-button gold"
            tfAutofocus
            data-testid="shared-device"
            (click)="joining.finish()"
          >
            <i aria-hidden="true">🏫</i>{{ 'join.device.shared' | transloco }}
            <small>{{ 'join.device.sharedHint' | transloco }}</small>
          </button>
          <button type="button" class="tf-button" (click)="stay()">
            <i aria-hidden="true">🏠</i>{{ 'join.device.own' | transloco }}
            <small>{{ 'join.device.ownHint' | transloco }}</small>
          </button>
        </div>
        <button type="button" class="tf-button quiet" (click)="pupil.signOut()">
          {{ 'join.device.notMe' | transloco }}
        </button>
      </div>
    }
  `,
  styles: `
    @use 'question';

    @include question.two-answers;

    p {
      color: var(--tf-mist);
      font-size: 2rem;
      font-weight: 800;
    }
    i {
      font-size: 2.2em;
      font-style: normal;
    }
    small {
      font-size: 0.65em;
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeviceStep {
  protected readonly joining = inject(Joining);
  protected readonly pupil = inject(CurrentPupil);
  protected readonly hasFailed = signal(false);

  protected async stay(): Promise<void> {
    if (await this.pupil.staySignedIn()) await this.joining.finish();
    else this.hasFailed.set(true);
  }
}
