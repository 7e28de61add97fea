import { ChangeDetectionStrategy, Component, computed, inject, input, output, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordEvent } from '@teneffus/games/word';
import type { BuzzerView } from '@teneffus/games/word/buzzer';
import { FitText, Sound, type Tone } from '@teneffus/ui';
import { LiveWords, MyPlace, teamColour, TeamEmblem } from '@teneffus/ui/live';
import { StageLights } from '../../stage-lights';
import { TileRack } from '../../tiles/tile-rack';
import { WordChip } from '../../word-chip';
import { GuessClock } from '../guess-clock';
import { useBuzzerTexts } from '../use-buzzer-texts';
import { shownOutcome, verdictText } from '../verdict';
import { BigBuzzer, type BuzzerLook } from './big-buzzer';

/** Short and low, since a whole class may press at once. The bell is the board's. */
const THUMP: Tone[] = [{ hz: 330, toHz: 140, forMs: 160, wave: 'square', volume: 0.1 }];
const SHAKE_MS = 40;

/** A pupil's screen: her team's buzzer, and who got in first. */
@Component({
  selector: 'tf-buzzer-pad',
  imports: [BigBuzzer, FitText, GuessClock, MyPlace, StageLights, TeamEmblem, TileRack, TranslocoPipe, WordChip],
  templateUrl: './buzzer-pad.html',
  styleUrl: './buzzer-pad.scss',
  host: { '[style.--colour]': 'colourOf(team())', '[class.with-question]': 'showsQuestion() && !view().ending' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BuzzerPad {
  readonly view = input.required<BuzzerView>();
  readonly events = input<readonly WordEvent[]>();
  /** The run time, against which the view's clocks are read. */
  readonly nowMs = input.required<number>();
  readonly showsQuestion = input.required<boolean>();
  readonly isPaused = input.required<boolean>();
  readonly isOnline = input.required<boolean>();
  /** Whether her buzz for this word is on its way. */
  readonly isSending = input.required<boolean>();

  /** With the word's number. */
  readonly buzzed = output<number>();

  private readonly sound = inject(Sound);
  protected readonly words = inject(LiveWords);
  protected readonly colourOf = teamColour;

  protected readonly team = computed(() => this.view().me?.team ?? 0);
  protected readonly outcome = computed(() => shownOutcome(this.view()));
  protected readonly place = computed(() => this.view().ending?.teams.find(({ team }) => team === this.team()));

  /** Another team's verdict must not read as hers. */
  protected readonly verdict = computed(() => {
    const text = verdictText(this.view());
    const { guesser, points = 0 } = this.view().lastWord ?? {};
    if (!text || !guesser || guesser.team === this.team() || points === 0) return text;
    return points > 0 ? 'buzzer.pad.theyWon' : 'buzzer.pad.theyLost';
  });

  /** The lights flash for her own team's verdicts alone. */
  protected readonly ourEvents = computed(() => {
    const events = this.events();
    return untracked(() => (this.view().lastWord?.guesser?.team === this.team() ? events : []));
  });

  protected readonly look = computed((): BuzzerLook => {
    const { phase, guess, me } = this.view();
    if (guess && guess.seat === me?.seat) return 'won';
    // A buzz that waited for a connection or a resume would win a race that the others never saw.
    if (phase !== 'question' || this.isPaused() || !this.isOnline()) return 'off';
    return this.isSending() ? 'down' : 'live';
  });

  /** The key of what the line above the buzzer says, when it has no verdict to tell. */
  protected readonly news = computed(() => {
    const { guess } = this.view();
    if (this.look() === 'won') return 'buzzer.pad.mine';
    if (guess?.seat === null) return 'buzzer.pad.called';
    if (guess) return guess.team === this.team() ? 'buzzer.pad.teammate' : 'buzzer.pad.rival';
    if (!this.isOnline()) return 'buzzer.pad.offline';
    if (this.look() === 'off') return 'buzzer.pad.ready';
    return this.look() === 'down' ? 'buzzer.pad.sent' : 'buzzer.pad.open';
  });

  constructor() {
    useBuzzerTexts();
  }

  protected buzz(word: number): void {
    this.buzzed.emit(word);
    this.sound.playTones(THUMP);
    if ('vibrate' in navigator && !this.sound.isMuted()) navigator.vibrate(SHAKE_MS);
  }
}
