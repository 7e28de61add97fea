import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Autofocus, Icon } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { areYou } from './are-you';

/** The question that guards against a wrong tap, and against playing on as the last child at this computer. */
@Component({
  selector: 'tf-is-this-you',
  imports: [Autofocus, Icon, TranslocoPipe],
  template: `
    <div class="question">
      <ng-content />
      <h1>{{ 'join.names.ask' | transloco: { name: name(), particle: particle() } }}</h1>
      <div class="answers">
        <button
          type="button"
          class="tf-button green"
          data-testid="its-me"
          [disabled]="isSending()"
          (click)="agree($event)"
        >
          <tf-icon name="check" /> {{ 'join.names.yes' | transloco }}
        </button>
        <button
          type="button"
          class="tf-button quiet"
          data-testid="not-me"
          tfAutofocus
          [disabled]="isSending()"
          (click)="denied.emit()"
        >
          <tf-icon name="cross" /> {{ 'join.names.no' | transloco }}
        </button>
      </div>
    </div>
  `,
  styles: `
    @use 'question';

    @include question.two-answers;

    .answers tf-icon {
      font-size: 2em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class IsThisYou {
  readonly name = input.required<string>();
  readonly isSending = input(false);
  readonly agreed = output();
  readonly denied = output();

  private readonly language = inject(LanguageChoice).current;

  protected readonly particle = computed(() => areYou(this.name(), this.language()));

  protected agree(click: MouseEvent): void {
    // The second half of a double click on a name may land here.
    if (click.detail <= 1) this.agreed.emit();
  }
}
