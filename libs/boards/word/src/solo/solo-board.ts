import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordEvent } from '@teneffus/games/word';
import type { SoloIntent, SoloView } from '@teneffus/games/word/solo';
import { FitText, PauseButton, ScreenButtons } from '@teneffus/ui';
import { RichText } from '@teneffus/ui/questions';
import { PauseMenu } from '../controls/pause-menu';
import { Hud } from '../hud/hud';
import { playWordSounds } from '../sound/word-sounds';
import { StageLights } from '../stage-lights';
import { TileRack } from '../tiles/tile-rack';
import { GuessKeyboard } from './guess-keyboard';
import { KeptPauseMenu } from './kept-pause-menu';
import { SoloControls } from './solo-controls';
import { SoloEnding } from './solo-ending';

/** The hosted game's studio, with a keyboard in place of the teacher. */
@Component({
  selector: 'tf-word-solo-board',
  imports: [
    FitText,
    GuessKeyboard,
    Hud,
    KeptPauseMenu,
    PauseButton,
    PauseMenu,
    RichText,
    ScreenButtons,
    SoloControls,
    SoloEnding,
    StageLights,
    TileRack,
    TranslocoPipe,
  ],
  templateUrl: './solo-board.html',
  styleUrls: ['../word-board.scss', './solo-board.scss'],
  host: { '[class.writing]': 'writing()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloBoard {
  readonly view = input.required<SoloView>();
  readonly events = input<readonly WordEvent[]>();
  /** The run time, against which the view's clocks are read. */
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();
  /** Whether the game waits for her if she leaves it. */
  readonly isKept = input(false);
  /** Hides the clocks. */
  readonly isUntimed = input(false);
  /** The key of the text on the ending's way out. */
  readonly leaveText = input('soloBoard.ending.otherSet');

  readonly intended = output<SoloIntent>();
  readonly paused = output();
  readonly resumed = output();
  readonly restarted = output();
  readonly left = output();

  protected readonly writing = computed(() => (this.isPaused() ? null : this.view().writing));
  protected readonly hudView = computed(() => (this.isUntimed() ? { ...this.view(), guess: null } : this.view()));
  protected readonly shownWord = computed(() => (this.view().phase === 'reveal' ? this.view().lastWord : null));

  constructor() {
    playWordSounds(this);
  }
}
