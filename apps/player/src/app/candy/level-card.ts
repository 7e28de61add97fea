import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { GoalChip, Stars } from '@teneffus/boards/match3';
import { cellsMarked, JELLY, type Level, type Mode } from '@teneffus/games/match3';
import { Autofocus, Icon } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { CandyScores } from './candy-scores';
import type { Best } from './candy-player';

@Component({
  selector: 'tf-level-card',
  imports: [Autofocus, CandyScores, GoalChip, Icon, Stars, TranslocoPipe],
  template: `
    <div role="dialog" aria-labelledby="level-name">
      <section>
        <h2 id="level-name">
          <small>{{ 'candy.level' | transloco: { number: number() } }}</small> {{ level().name[language()] }}
        </h2>
        <tf-stars [count]="best()?.stars ?? 0" />
        @if (best(); as best) {
          <p>{{ 'candyMap.record' | transloco: best }}</p>
        }
        <p>{{ 'candyMap.inMoves' | transloco: level() }}</p>
        <p class="goals">
          @for (goal of level().goals; track $index) {
            <tf-goal-chip [goal]="goal" [left]="goal.type === 'jelly' ? jellyCount() : goal.count" [face]="face()" />
          }
        </p>
        <button type="button" class="tf-button gold" tfAutofocus (click)="played.emit()">
          <tf-icon name="play" /> {{ 'candyMap.start' | transloco }}
        </button>
        <button type="button" class="tf-button" (click)="closed.emit()">
          <tf-icon name="map" /> {{ 'candy.toMap' | transloco }}
        </button>
      </section>
      @if (showsScores()) {
        <tf-candy-scores [levelId]="level().id" [mode]="mode()" [version]="version()" />
      }
    </div>
  `,
  styles: `
    @use 'sweet';

    :host {
      @include sweet.overlay;
    }
    div {
      @include sweet.card;
    }
    section {
      display: grid;
      align-content: center;
      gap: 1rem;
      font-size: sweet.text(15px, 1.6rem);
      font-weight: 800;
      text-align: center;
    }
    h2 {
      font-size: 3rem;
      font-weight: 900;
      line-height: 1.1;
      overflow-wrap: anywhere;
    }
    small {
      display: block;
      color: #f3c9ff;
      font-size: 0.6em;
    }
    tf-stars,
    .goals {
      font-size: 4.2rem;
    }
    .goals {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.3em;
    }
    .gold {
      font-size: 2.2rem;
    }
  `,
  host: { '(document:keydown.escape)': 'closed.emit()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelCard {
  readonly level = input.required<Level>();
  readonly number = input.required<number>();
  readonly mode = input.required<Mode>();
  readonly version = input.required<number>();
  readonly best = input.required<Best | undefined>();
  readonly showsScores = input.required<boolean>();
  readonly played = output();
  readonly closed = output();

  protected readonly language = inject(LanguageChoice).current;
  protected readonly jellyCount = computed(() => cellsMarked(this.level(), JELLY).length);
  /** The values are drawn when the level starts. */
  protected readonly face = computed(() =>
    this.mode() === 'classic' ? undefined : { first: '?', second: '', isFraction: false },
  );
}
