import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordEvent, WordIntent, WordView } from '@teneffus/games/word';
import { FitText, Icon, PauseButton, ScreenButtons } from '@teneffus/ui';
import { Ceremony } from './ceremony/ceremony';
import { Controls } from './controls/controls';
import { PauseMenu } from './controls/pause-menu';
import { PeekCorner } from './controls/peek-corner';
import { Handover } from './handover';
import { Hud } from './hud/hud';
import { TeamStrip } from './hud/team-strip';
import { Lobby } from './lobby/lobby';
import { playWordSounds } from './sound/word-sounds';
import { StageLights } from './stage-lights';
import { TileRack } from './tiles/tile-rack';

/** Draws a view of the word game and emits the teacher's intents. It knows no rule. */
@Component({
  selector: 'tf-word-board',
  imports: [
    Ceremony,
    Controls,
    FitText,
    Handover,
    Hud,
    Icon,
    Lobby,
    PauseButton,
    PauseMenu,
    PeekCorner,
    ScreenButtons,
    StageLights,
    TeamStrip,
    TileRack,
    TranslocoPipe,
  ],
  templateUrl: './word-board.html',
  styleUrl: './word-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordBoard {
  readonly view = input.required<WordView>();
  readonly events = input<readonly WordEvent[]>();
  /** The run time, against which the view's clocks are read. */
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();
  readonly teamNames = input.required<readonly string[]>();
  readonly title = input.required<string>();
  /** Whether the game can be taken up again after leaving. */
  readonly isKept = input(false);
  readonly isReadOnly = input(false);

  readonly intended = output<WordIntent>();
  readonly paused = output();
  readonly resumed = output();
  readonly left = output();

  protected readonly isWaitingToStart = computed(() => this.isPaused() && this.nowMs() === 0);
  protected readonly canFlip = computed(() => !this.isReadOnly() && this.view().allowed.includes('flip-verdict'));
  protected readonly shownOutcome = computed(() => {
    const { phase, lastWord } = this.view();
    return phase === 'reveal' ? lastWord?.outcome : undefined;
  });

  constructor() {
    playWordSounds(this);
  }

  protected send(type: WordIntent['type']): void {
    this.intended.emit({ type });
  }

  protected begin(): void {
    this.resumed.emit();
    if (this.view().phase === 'handover') this.send('begin-round');
  }
}
