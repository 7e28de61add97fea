import { ChangeDetectionStrategy, Component, input, model, output, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Pace } from '@teneffus/questions/arithmetic';
import { Autofocus, Icon } from '@teneffus/ui';
import { PaceChoice } from './pace-choice';

/** Takes the question's place, so that a pause is no time to work it out. */
@Component({
  selector: 'tf-pause-panel',
  imports: [Autofocus, Icon, PaceChoice, TranslocoPipe],
  template: `
    @if (isConfirming()) {
      <h2>{{ 'battle.pause.retireQuestion' | transloco }}</h2>
      <p>{{ retireEffect() | transloco }}</p>
      <button type="button" class="tf-button red" (click)="retired.emit()">
        {{ 'battle.pause.retire' | transloco }}
      </button>
      <button type="button" class="tf-button" tfAutofocus (click)="isConfirming.set(false)">
        {{ 'battle.pause.cancel' | transloco }}
      </button>
    } @else {
      <h2>{{ 'battle.pause.title' | transloco }}</h2>
      <button type="button" class="tf-button gold resume" tfAutofocus (click)="resumed.emit()">
        <tf-icon name="play" /> {{ 'battle.pause.resume' | transloco }}
      </button>
      @if (offersPace()) {
        <tf-pace-choice [(pace)]="pace" />
      }
      <div>
        <button type="button" class="tf-button quiet" (click)="left.emit()">
          <tf-icon name="home" /> {{ 'battle.pause.later' | transloco }}
        </button>
        <button type="button" class="tf-button quiet" (click)="isConfirming.set(true)">
          <tf-icon name="flag" /> {{ 'battle.pause.retire' | transloco }}
        </button>
      </div>
    }
  `,
  styles: `
    :host {
      display: grid;
      align-content: center;
      gap: 2rem;
      min-height: 32.8rem;
      font-size: max(15px, 1.5rem);
      text-align: center;
    }
    h2 {
      font-size: 2.6rem;
      font-weight: 900;
    }
    .resume {
      min-height: 6rem;
      font-size: 2.4rem;
    }
    div {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.6rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PausePanel {
  readonly pace = model.required<Pace>();
  readonly offersPace = input.required<boolean>();
  readonly retireEffect = input.required<string>();
  readonly resumed = output();
  readonly retired = output();
  readonly left = output();

  protected readonly isConfirming = signal(false);
}
