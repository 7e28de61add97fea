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
  type TemplateRef,
} from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { CombatEvent, CombatView } from '@teneffus/games/combat';
import type { Pace } from '@teneffus/questions/arithmetic';
import { Icon, PauseButton, ScreenButtons, Sound } from '@teneffus/ui';
import { Arena } from './arena/arena';
import { Commentary } from './commentary';
import { WorldMap } from './map/world-map';
import { PausePanel } from './pause-panel';
import { EntrancePanel } from './question/entrance-panel';
import { tonesFor } from './sounds';

/** Draws a battle's view and emits what the player does. What it contains is shown once the run is over. */
@Component({
  selector: 'tf-combat-board',
  imports: [
    Arena,
    Commentary,
    EntrancePanel,
    Icon,
    NgTemplateOutlet,
    PauseButton,
    PausePanel,
    ScreenButtons,
    TranslocoPipe,
    WorldMap,
  ],
  template: `
    <ng-template #pauseButton>
      <tf-pause-button [isPaused]="isPaused()" (paused)="paused.emit()" />
    </ng-template>

    <tf-commentary [view]="view()" [events]="events()" />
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
        <div class="fight" [class.roomy]="isRoomy()">
          <tf-arena [view]="view()" [events]="events()">
            <tf-screen-buttons [class.optional]="!isPaused()" />
            <ng-container *ngTemplateOutlet="pauseButton" />
          </tf-arena>
          <div class="panel">
            @if (isPaused()) {
              <tf-pause-panel
                [(pace)]="pace"
                [offersPace]="offersPace()"
                [retireEffect]="retireEffect()"
                (resumed)="resumed.emit()"
                (retired)="retired.emit()"
                (left)="left.emit()"
              />
            } @else if (view().phase.kind === 'entrance') {
              <tf-entrance-panel [view]="view()" (proceeded)="proceeded.emit()" />
            } @else {
              <ng-container *ngTemplateOutlet="questionPanel()" />
            }
          </div>
        </div>
      }
    }
  `,
  styles: `
    @use 'screens';

    tf-world-map,
    .fight {
      @include screens.fill;
    }
    .fight {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--panel-width, max(280px, 38rem));
      background: var(--tf-night);

      @include screens.upright {
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      }
    }
    .roomy {
      --panel-width: max(400px, 54rem);
    }
    .panel {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      padding: 1.4rem 1.4rem 1.8rem;

      @include screens.upright {
        padding: 0.7rem max(6px, 50vw - 19rem) 1.1rem;
      }
    }
    // An arena that is only a strip keeps its other buttons for the pause.
    @container (max-height: 240px) {
      .optional {
        display: none;
      }
    }
  `,
  host: { '(document:keydown.escape)': 'isPaused() ? resumed.emit() : paused.emit()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CombatBoard {
  readonly view = input.required<CombatView>();
  readonly events = input.required<readonly CombatEvent[] | undefined>();
  readonly isPaused = input.required<boolean>();
  readonly pace = model<Pace>('usual');
  /** False where her teacher sets it. */
  readonly offersPace = input(true);
  /** The key of the text that says what ending the run costs. */
  readonly retireEffect = input('battle.pause.retireEffect');
  /** Drawn beside the arena, but never in a pause. */
  readonly questionPanel = input.required<TemplateRef<unknown>>();
  /** A set's questions need more room than sums do. */
  readonly isRoomy = input(false);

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
