import { ChangeDetectionStrategy, Component, model } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { PACES, type Pace } from '@teneffus/questions/arithmetic';

@Component({
  selector: 'tf-pace-choice',
  imports: [TranslocoPipe],
  template: `
    <h2 id="pace-label">{{ 'battle.pace.label' | transloco }}</h2>
    <div role="group" aria-labelledby="pace-label">
      @for (choice of paces; track choice) {
        <button type="button" class="tf-choice" [attr.aria-pressed]="pace() === choice" (click)="pace.set(choice)">
          {{ 'battle.pace.' + choice | transloco }}
        </button>
      }
    </div>
  `,
  styles: `
    :host,
    div {
      display: grid;
      gap: 0.6rem;
    }
    div {
      grid-template-columns: repeat(3, 1fr);
    }
    h2 {
      font-size: max(15px, 1.6rem);
      font-weight: 900;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaceChoice {
  readonly pace = model.required<Pace>();
  protected readonly paces = Object.keys(PACES) as Pace[];
}
