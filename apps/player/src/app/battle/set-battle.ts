import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { SetPanel, SetReview } from '@teneffus/boards/combat/sets';
import { LocalRun } from '@teneffus/client/run';
import type { CombatTypes, CombatView } from '@teneffus/games/combat';
import { extraKeysOf, type PlaySet } from '@teneffus/questions';
import { keepFetchedAhead } from '../sets/fetch-ahead';
import { BattleRun } from './battle-run';
import { Campaign } from './campaign';
import { SetDealing } from './set-dealing';

/** A run with a set's questions. It ends on those that she missed. */
@Component({
  selector: 'tf-set-battle',
  imports: [BattleRun, SetPanel, SetReview, TranslocoPipe],
  providers: [SetDealing],
  template: `
    <ng-template #panel>
      <tf-set-panel
        [view]="view()"
        [nowMs]="run.hosted()?.clockMs ?? 0"
        [round]="dealing.round()"
        [language]="set().language"
        [extraKeys]="extraKeys()"
        (answered)="dealing.answer($event)"
        (proceeded)="run.send({ type: 'proceed' })"
      />
    </ng-template>
    <tf-battle-run [view]="view()" [questionPanel]="panel">
      @if (dealing.missed().length > 0) {
        <tf-set-review [missed]="dealing.missed()" [language]="set().language" />
      }
    </tf-battle-run>
    @if (isUnsaved() && (view().phase.kind === 'map' || run.isPaused())) {
      <p role="alert">{{ 'battleMenu.unsaved' | transloco }}</p>
    }
  `,
  styles: `
    p {
      position: fixed;
      inset: 0 0 auto;
      padding: 0.2em 1em;
      background: var(--tf-gold);
      color: var(--tf-night);
      font-size: max(14px, 1.3rem);
      font-weight: 800;
      text-align: center;
      pointer-events: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetBattle {
  readonly view = input.required<CombatView>();
  readonly set = input.required<PlaySet>();

  protected readonly run = inject<LocalRun<CombatTypes>>(LocalRun);
  protected readonly dealing = inject(SetDealing);
  protected readonly isUnsaved = inject(Campaign).isUnsaved;
  protected readonly extraKeys = computed(() => extraKeysOf(this.set()));

  constructor() {
    keepFetchedAhead(() => this.set().questions);
  }
}
