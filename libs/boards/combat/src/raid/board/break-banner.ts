import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { FIGHTS_PER_LAYER } from '@teneffus/games/combat';
import type { RaidBoardView } from '@teneffus/games/combat/raid';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { AbilityLine } from '../../ability-line';
import { FoeNamePipe } from '../../foe-name';
import { writeAmount } from '../../points';

/** Announces an enemy, or its fall. */
@Component({
  selector: 'tf-raid-break-banner',
  imports: [AbilityLine, FoeNamePipe, TranslocoPipe],
  template: `
    @let shown = view();
    @if (shown.foe; as foe) {
      @if (shown.phase.kind === 'entrance') {
        <div data-testid="entrance" [class.threat]="shown.place > 0">
          <h2>{{ heading() | transloco }}</h2>
          @if (shown.place === 0) {
            <p>{{ 'raid.how' | transloco }}</p>
          } @else if (!foe.ability) {
            <p>{{ foe | foeName }}</p>
          }
          @if (foe.ability; as ability) {
            <tf-ability-line [ability]="ability" [isExplained]="true" />
          }
        </div>
      } @else if (shown.phase.kind === 'fallen') {
        <div class="won" data-testid="fallen">
          <h2>{{ 'raid.beaten' | transloco: { foe: foe | foeName } }}</h2>
          @if (left() > 0) {
            <p>
              {{ 'raid.left' | transloco: { count: left() } }}
              @if (shown.banked > 0) {
                <b aria-hidden="true">⚡ {{ 'raid.banked' | transloco: { amount: banked() } }}</b>
              }
            </p>
          }
        </div>
      }
    }
  `,
  styles: `
    div {
      display: grid;
      justify-items: center;
      padding: 0.3rem 2.5rem 0.7rem;
      border: 0.3rem solid var(--tf-gold);
      border-radius: 1.8rem;
      background: linear-gradient(var(--tf-indigo), var(--tf-stage));
      font-size: 1.9rem;
      font-weight: 800;
      text-align: center;
      overflow-wrap: anywhere;
      animation: tf-pop 400ms var(--tf-spring);
    }
    .threat {
      border-color: var(--tf-red);
      background: linear-gradient(#5a0f36, #22083a);
    }
    .won {
      border-color: var(--tf-green);
      background: linear-gradient(#0b6b3a, #073d2c);
    }
    h2 {
      font-size: 3.4rem;
      font-weight: 900;
      line-height: 1.2;
    }
    div tf-ability-line {
      display: flex;
      gap: 0.7em;
    }
    b {
      margin-left: 0.8em;
      color: var(--tf-gold);
    }
  `,
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BreakBanner {
  readonly view = input.required<RaidBoardView>();

  private readonly language = inject(LanguageChoice).current;

  protected readonly left = computed(() => FIGHTS_PER_LAYER - 1 - this.view().place);
  protected readonly banked = computed(() => writeAmount(this.view().banked, this.language()));
  protected readonly heading = computed(() => {
    const { place, foe } = this.view();
    if (place === 0) return 'raid.begins';
    return foe?.type === 'boss' ? 'battle.bossComes' : 'battle.newAbility';
  });
}
