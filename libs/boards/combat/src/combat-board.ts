import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  model,
  output,
  untracked,
} from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { CombatEvent, CombatView } from '@teneffus/games/combat';
import type { Pace } from '@teneffus/questions/arithmetic';
import { Icon, ScreenButtons, Sound } from '@teneffus/ui';
import { Arena } from './arena/arena';
import { WorldMap } from './map/world-map';
import { PausePanel } from './pause-panel';
import { QuestionPanel } from './question/question-panel';
import { tonesFor } from './sounds';

/** Draws a battle's view and emits what the player does. What it contains is shown once the run is over. */
@Component({
  selector: 'tf-combat-board',
  imports: [Arena, Icon, NgTemplateOutlet, PausePanel, QuestionPanel, ScreenButtons, TranslocoPipe, WorldMap],
  template: `
    <ng-template #pauseButton>
      <button
        type="button"
        class="tf-round"
        [attr.aria-label]="'battle.pause.action' | transloco"
        [disabled]="isPaused()"
        (click)="paused.emit()"
      >
        <tf-icon name="pause" />
      </button>
    </ng-template>

    @switch (view().phase.kind) {
      @case ('over') {
        <ng-content />
      }
      @case ('map') {
        <tf-world-map [view]="view()" [isCelebrating]="hasCleared()" (entered)="proceeded.emit()">
          <tf-screen-buttons />
          <button
            type="button"
            class="tf-round"
            [attr.aria-label]="'battle.pause.later' | transloco"
            (click)="left.emit()"
          >
            <tf-icon name="home" />
          </button>
        </tf-world-map>
      }
      @default {
        <div class="fight">
          <tf-arena [view]="view()" [events]="events()">
            <tf-screen-buttons />
            <ng-container *ngTemplateOutlet="pauseButton" />
          </tf-arena>
          @if (isPaused()) {
            <tf-pause-panel
              class="panel"
              [(pace)]="pace"
              (resumed)="resumed.emit()"
              (retired)="retired.emit()"
              (left)="left.emit()"
            />
          } @else {
            <tf-question-panel
              class="panel"
              [view]="view()"
              [nowMs]="nowMs()"
              (answered)="answered.emit($event)"
              (proceeded)="proceeded.emit()"
            />
          }
        </div>
      }
    }
  `,
  styles: `
    @use 'screens';

    tf-world-map,
    .fight {
      position: fixed;
      inset: 0;
    }
    .fight {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(280px, 38rem);
      background: var(--tf-night);

      @include screens.upright {
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      }
    }
    .panel {
      padding: 1.4rem 1.4rem 1.8rem;

      @include screens.upright {
        padding: 0.7rem max(0.7rem, 50vw - 19rem) 1.1rem;
      }
    }
  `,
  host: { '(document:keydown.escape)': 'isPaused() ? resumed.emit() : paused.emit()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CombatBoard {
  readonly view = input.required<CombatView>();
  readonly events = input.required<readonly CombatEvent[] | undefined>();
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();
  readonly pace = model.required<Pace>();

  /** In canonical form, for the dealer to judge. */
  readonly answered = output<string>();
  readonly proceeded = output();
  readonly retired = output();
  readonly paused = output();
  readonly resumed = output();
  readonly left = output();

  protected readonly hasCleared = computed(() => this.events()?.some(({ type }) => type === 'checkpoint') ?? false);

  constructor() {
    const sound = inject(Sound);
    effect(() => {
      const tones = this.events()?.flatMap(tonesFor) ?? [];
      if (tones.length > 0) untracked(() => sound.playTones(tones));
    });
  }
}
