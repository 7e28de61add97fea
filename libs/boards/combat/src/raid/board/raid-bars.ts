import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { FIGHTS_PER_LAYER, isBossPlace } from '@teneffus/games/combat';
import type { RaidBoardView } from '@teneffus/games/combat/raid';
import { AbilityLine } from '../../ability-line';
import { HealthBar } from '../../arena/health-bar';
import { FoeNamePipe } from '../../foe-name';

/** Both sides' HP, and between them how far the class has come. */
@Component({
  selector: 'tf-raid-bars',
  imports: [AbilityLine, FoeNamePipe, HealthBar, TranslocoPipe],
  template: `
    @let shown = view();
    <section class="ours" [class.low]="shown.classHealth.left < shown.classHealth.full / 4">
      <div>
        <h2>{{ 'raid.theClass' | transloco }}</h2>
        @if (shown.help > 0) {
          <p class="badge">💪 {{ 'battle.helped' | transloco: { percent: shown.help } }}</p>
        }
      </div>
      <tf-health-bar
        data-testid="class-hp"
        [health]="shown.classHealth"
        [attr.aria-label]="'raid.classHp' | transloco"
      />
    </section>

    <section class="where">
      <h1>{{ 'battle.place.' + shown.layer | transloco }}</h1>
      <div role="img" [attr.aria-label]="'battle.fightOf' | transloco: { number: shown.place + 1 }">
        @for (isBoss of fights; track $index) {
          <i [class.big]="isBoss" [class.done]="$index < shown.place" [class.now]="$index === shown.place"></i>
        }
      </div>
    </section>

    @if (shown.foe; as foe) {
      <section class="theirs">
        <div>
          <h2 data-testid="foe">{{ foe.type === 'boss' ? '👑 ' : '' }}{{ foe | foeName }}</h2>
          @if (foe.ability; as ability) {
            <tf-ability-line class="badge" [ability]="ability" />
          }
        </div>
        <tf-health-bar data-testid="foe-hp" [health]="shown.foeHealth" [attr.aria-label]="'battle.foeHp' | transloco" />
      </section>
    }
  `,
  styles: `
    @use '../../arena/trail';

    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 1rem;
    }
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: center;
      gap: 0.3rem;
      padding: 0.5rem 1.2rem 0.8rem;
      border-radius: 1.4rem;
      background: rgb(11 16 56 / 88%);
    }
    div {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.45rem;
      white-space: nowrap;
    }
    h1,
    h2 {
      overflow: hidden;
      font-size: 2.2rem;
      font-weight: 900;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    h1 {
      font-size: 1.9rem;
      text-align: center;
    }
    .badge {
      flex: none;
      max-width: 50%;
      overflow: hidden;
      color: var(--tf-gold);
      font-size: 1.5rem;
      font-weight: 900;
    }
    tf-health-bar {
      font-size: 1.9rem;
    }
    .ours {
      --fill: var(--tf-green-deep);
    }
    .low {
      --fill: #d9730d;
    }
    .theirs {
      --fill: #dd3348;
    }
    @include trail.dots(1.3rem);
    i {
      margin-block: 0.4rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaidBars {
  readonly view = input.required<RaidBoardView>();

  protected readonly fights = Array.from({ length: FIGHTS_PER_LAYER }, (_, place) => isBossPlace(place));
}
