import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { QuizView } from '@teneffus/games/quiz';
import { Autofocus, Icon } from '@teneffus/ui';
import { Interlude } from './interlude';

@Component({
  selector: 'tf-second-go-offer',
  imports: [Autofocus, Icon, Interlude, TranslocoPipe],
  template: `
    <tf-quiz-interlude [heading]="'quizBoard.offer.title' | transloco">
      <p id="second-go-offer">{{ 'quizBoard.offer.' + view().form | transloco: { count: view().missedCount } }}</p>
      <small>{{ 'quizBoard.offer.note' | transloco }}</small>
      <button
        type="button"
        class="tf-button gold"
        tfAutofocus
        aria-describedby="second-go-offer"
        [attr.aria-disabled]="!isSettled()"
        (click)="chosen.emit('second-go')"
      >
        <tf-icon name="restart" /> {{ 'quizBoard.offer.accept' | transloco }}
      </button>
      <button type="button" class="tf-button quiet" [attr.aria-disabled]="!isSettled()" (click)="chosen.emit('end')">
        {{ 'quizBoard.offer.decline' | transloco }}
      </button>
    </tf-quiz-interlude>
  `,
  styles: 'button { font-size: max(16px, 2rem) } small { font-size: max(14px, 0.7em) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SecondGoOffer {
  readonly view = input.required<QuizView>();
  readonly isSettled = input.required<boolean>();
  readonly chosen = output<'second-go' | 'end'>();
}
