import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordIntent } from '@teneffus/games/word';
import type { BuzzerView, HostMove } from '@teneffus/games/word/buzzer';
import { Icon } from '@teneffus/ui';
import { LiveWords, teamColour, TeamEmblem } from '@teneffus/ui/live';
import { Controls } from '../../controls/controls';

/** The hosted game's four buttons. Guess first asks for which team, since nobody has buzzed. */
@Component({
  selector: 'tf-buzzer-host-buttons',
  imports: [Controls, Icon, TeamEmblem, TranslocoPipe],
  templateUrl: './host-buttons.html',
  styleUrl: './host-buttons.scss',
  host: { '(keydown.escape)': 'isChoosingTeam.set(false)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostButtons {
  readonly view = input.required<BuzzerView>();
  readonly isPaused = input.required<boolean>();

  readonly moved = output<HostMove>();

  protected readonly words = inject(LiveWords);
  protected readonly colourOf = teamColour;

  /** Flip has a place of its own here: a shown word may wait, and a double tap on Wrong would hit it. */
  protected readonly four = computed(() => ({
    phase: this.view().phase,
    allowed: this.view().allowed.filter((type) => type !== 'show-word' && type !== 'flip-verdict'),
  }));
  protected readonly canFlip = computed(() => this.allows('flip-verdict') && this.view().phase !== 'guess');
  /** The remote shows the answer anyway. */
  protected readonly canShowWord = computed(() => this.allows('show-word') && this.view().answer === null);

  private readonly word = computed(() => this.view().question?.number ?? 0);
  private readonly canStartGuess = computed(() => this.allows('start-guess'));

  /** A buzz, a pause or the word's end closes the choice. */
  protected readonly isChoosingTeam = linkedSignal({
    source: () => [this.word(), this.canStartGuess()],
    computation: () => false,
  });

  protected press(type: WordIntent['type'] | 'show-word'): void {
    if (type === 'start-guess') this.isChoosingTeam.set(true);
    if (type === 'open-letter' || type === 'show-word' || type === 'judge-right' || type === 'judge-wrong') {
      this.moved.emit({ type, word: this.word() });
    }
  }

  protected guessFor(team: number, click: MouseEvent): void {
    // The teams come up where Guess was, under the second half of a double tap.
    if (click.detail > 1) return;
    this.isChoosingTeam.set(false);
    this.moved.emit({ type: 'start-guess', word: this.word(), team });
  }

  protected flip(): void {
    const last = this.view().lastWord;
    if (last) this.moved.emit({ type: 'flip-verdict', word: last.number, isRight: last.outcome !== 'right' });
  }

  private allows(move: HostMove['type']): boolean {
    return !this.isPaused() && this.view().allowed.includes(move);
  }
}
