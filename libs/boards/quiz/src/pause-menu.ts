import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Autofocus, Icon, ScreenButtons } from '@teneffus/ui';
import { Interlude } from './interlude';

/** Takes the question's place, so that a pause is no time to work it out. */
@Component({
  selector: 'tf-quiz-pause-menu',
  imports: [Autofocus, Icon, Interlude, ScreenButtons, TranslocoPipe],
  template: `
    @if (isConfirming()) {
      <tf-quiz-interlude mood="sorry" [heading]="'quizBoard.pause.endQuestion' | transloco">
        <p>{{ endEffect() ?? 'quizBoard.pause.endEffect' | transloco }}</p>
        <!-- Cancel comes last, under the finger that asked, so a double tap confirms nothing. -->
        <button type="button" class="tf-button red" (click)="stopped.emit()">
          {{ 'quizBoard.pause.end' | transloco }}
        </button>
        <button type="button" class="tf-button" tfAutofocus (click)="isConfirming.set(false)">
          {{ 'quizBoard.pause.cancel' | transloco }}
        </button>
      </tf-quiz-interlude>
    } @else {
      <tf-quiz-interlude mood="asleep" [heading]="'quizBoard.pause.title' | transloco">
        <button type="button" class="tf-button gold" tfAutofocus (click)="resumed.emit()">
          <tf-icon name="play" /> {{ 'quizBoard.pause.resume' | transloco }}
        </button>
        <button type="button" class="tf-button quiet" (click)="left.emit()">
          <tf-icon name="home" /> {{ 'quizBoard.pause.later' | transloco }}
        </button>
        <button type="button" class="tf-button quiet" (click)="isConfirming.set(true)">
          <tf-icon name="flag" /> {{ 'quizBoard.pause.end' | transloco }}
        </button>
      </tf-quiz-interlude>
    }
    <tf-screen-buttons />
  `,
  styles: `
    button {
      font-size: max(16px, 2rem);
    }
    tf-screen-buttons {
      position: absolute;
      bottom: 1.6rem;
      left: 1.6rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseMenu {
  /** A text's key, in place of the usual one. */
  readonly endEffect = input<string>();

  readonly resumed = output();
  readonly stopped = output();
  readonly left = output();

  protected readonly isConfirming = signal(false);
}
