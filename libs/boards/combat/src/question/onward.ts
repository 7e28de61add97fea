import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import { typedKey } from '@teneffus/ui/number-pad';
import { map, switchMap, timer } from 'rxjs';
import type { FightView } from '../fight-view';

/** Long enough that a child who is hammering on Enter still sees it. After that it stays for as long as she likes. */
const LEAST_SHOWN_MS = { correction: 1500, entrance: 900 };

/** The way on from a correction or an entrance, under whatever it contains. */
@Component({
  selector: 'tf-onward',
  imports: [TranslocoPipe],
  template: `
    <ng-content />
    @if (!isEntrance()) {
      <p>{{ (view().player?.left === 0 ? 'battle.outOfHp' : 'battle.comesBack') | transloco }}</p>
    }
    <button
      type="button"
      class="tf-button gold"
      data-testid="onward"
      [disabled]="!canProceed()"
      (click)="proceeded.emit()"
    >
      {{ (isEntrance() ? 'battle.fight' : 'battle.gotIt') | transloco }}
    </button>
  `,
  styles: `
    @use 'screens';

    :host {
      display: grid;
      align-content: center;
      gap: 1.2rem;
      color: var(--tf-mist);
      font-size: max(15px, 1.7rem);
      font-weight: 700;
      text-align: center;
    }
    button {
      min-height: 7rem;
      font-size: 2.8rem;
    }
    @include screens.upright {
      :host {
        font-size: max(14px, 1.2rem);
      }
      button {
        min-height: 5rem;
        font-size: 2rem;
      }
    }
  `,
  host: { '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Onward {
  readonly view = input.required<FightView>();
  readonly proceeded = output();

  protected readonly isEntrance = computed(() => this.view().phase.kind === 'entrance');
  protected readonly canProceed = toSignal(
    toObservable(this.isEntrance).pipe(
      switchMap((isEntrance) => timer(LEAST_SHOWN_MS[isEntrance ? 'entrance' : 'correction'])),
      map(() => true),
    ),
    { initialValue: false },
  );

  protected onKey(event: KeyboardEvent): void {
    if (typedKey(event) === 'Enter' && this.canProceed()) this.proceeded.emit();
  }
}
