import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { CombatView } from '@teneffus/games/combat';
import { Autofocus } from '@teneffus/ui';
import { AbilityLine } from '../ability-line';
import { FoeNamePipe } from '../foe-name';
import { Onward } from './onward';

/** Announces a boss, or an ability that she has not met. */
@Component({
  selector: 'tf-entrance-panel',
  imports: [AbilityLine, Autofocus, FoeNamePipe, Onward, TranslocoPipe],
  template: `
    @if (view().foe; as foe) {
      <div tabindex="-1" tfAutofocus>
        <p>{{ (foe.type === 'boss' ? 'battle.bossComes' : 'battle.newAbility') | transloco }}</p>
        <h2>{{ foe | foeName }}</h2>
        @if (foe.ability; as ability) {
          <tf-ability-line [ability]="ability" [isExplained]="true" />
        }
      </div>
    }
    <tf-onward [view]="view()" (proceeded)="proceeded.emit()" />
  `,
  styles: `
    @use 'screens';
    @use 'panel';

    @include panel.two-rows;

    div {
      @include panel.card;
      align-content: center;
      gap: 0.6rem;
      border-color: var(--tf-red);
      background: linear-gradient(#5a0f36, #22083a);
      font-size: max(14px, 1.6rem);
      text-align: center;
      animation: tf-pop 400ms var(--tf-spring);

      @include screens.upright {
        gap: 0.3rem;
        padding-block: 0.3rem;
        font-size: max(14px, 1.2rem);
      }
    }
    p {
      color: var(--tf-gold);
      font-weight: 900;
      letter-spacing: 0.08em;
    }
    h2 {
      font-size: 1.9em;
      font-weight: 900;
      line-height: 1.05;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EntrancePanel {
  readonly view = input.required<CombatView>();
  readonly proceeded = output();
}
