import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  input,
  output,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Booster, Match3Event, Match3Intent, Match3View, Mode } from '@teneffus/games/match3';
import { Icon, ScreenButtons, Sound } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { facesFor } from './candy/faces';
import { Cheer } from './cheer';
import { Coach } from './coach/coach';
import { lessonFor, TAUGHT_LEVELS, type Lesson } from './coach/lessons';
import { flashesFor } from './grid/flashes';
import { Grid } from './grid/grid';
import { Hands } from './grid/hands';
import { BoosterBar } from './hud/booster-bar';
import { Hud } from './hud/hud';
import { Playback } from './playback/playback';
import type { Scene } from './playback/scene';
import { tonesFor, WRONG_SWAP } from './sounds';

/** In number mode the search is the exercise, so the hint waits longer. */
const HINT_AFTER_MS = { classic: 6000, numbers: 20_000 };

/** One level. What it contains is shown once the last move has played out. */
@Component({
  selector: 'tf-candy-board',
  imports: [BoosterBar, Cheer, Coach, Grid, Hud, Icon, ScreenButtons, TranslocoPipe],
  templateUrl: './candy-board.html',
  styleUrl: './candy-board.scss',
  host: {
    '[class.taught]': 'isTaught()',
    '(document:keydown.escape)': 'cancel()',
    '(document:keydown.control.r)': '$event.preventDefault(); restarted.emit()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandyBoard {
  readonly view = input.required<Match3View>();
  readonly events = input.required<readonly Match3Event[] | undefined>();
  readonly mode = input.required<Mode>();
  /** Number mode draws its values from it. */
  readonly seed = input.required<number>();
  /** On the map, from 0. Null for a level that is not on it. */
  readonly place = input.required<number | null>();
  readonly intended = output<Match3Intent>();
  readonly restarted = output();
  readonly left = output();

  private readonly sound = inject(Sound);
  private readonly grid = viewChild(Grid);
  private readonly cheer = viewChild(Cheer);
  private readonly isIdle = signal(false);
  private readonly isAskingToRestart = signal(false);

  protected readonly language = inject(LanguageChoice).current;
  protected readonly playback = new Playback((event, before) => this.show(event, before));
  protected readonly hands = new Hands({
    view: this.view,
    intend: (intent) => this.intended.emit(intent),
    slideBack: ({ from, to }) => {
      this.playback.slideBack(from, to);
      this.sound.playTones(WRONG_SWAP);
    },
  });
  protected readonly faces = computed(() => facesFor(this.mode(), this.seed(), this.language()));
  protected readonly isOver = computed(() => this.view().outcome !== null && !this.playback.isBusy());
  protected readonly isTaught = computed(() => (this.place() ?? TAUGHT_LEVELS) < TAUGHT_LEVELS);
  protected readonly lesson = computed((): Lesson | null => {
    const booster = this.hands.booster();
    if (this.isAskingToRestart()) return { id: 'restart' };
    return booster ? { id: `aim-${booster}` } : lessonFor(this.place() ?? -1, this.view(), this.faces());
  });
  protected readonly hint = computed(() => {
    const isWanted = (this.isIdle() || this.lesson()?.showsHand) && !this.playback.isBusy() && !this.hands.booster();
    return isWanted ? this.view().hint : null;
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => this.playback.stop());
    effect(() => {
      const view = this.view();
      untracked(() => {
        this.cancel();
        this.playback.play(view, this.events() ?? []);
      });
    });
    effect((onCleanup) => {
      this.view();
      this.isIdle.set(false);
      if (this.playback.isBusy()) return;
      const timer = setTimeout(
        () => this.isIdle.set(true),
        HINT_AFTER_MS[this.mode() === 'classic' ? 'classic' : 'numbers'],
      );
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected cancel(): void {
    this.hands.cancel();
    this.isAskingToRestart.set(false);
  }

  /** The button stands beside the mute, so a level in progress takes two taps. */
  protected askToRestart(): void {
    if (this.isAskingToRestart() || this.view().tally.score === 0) this.restarted.emit();
    else this.isAskingToRestart.set(true);
  }

  protected choose(booster: Booster): void {
    this.isAskingToRestart.set(false);
    this.playback.skip();
    if (booster === 'shuffle') this.intended.emit({ type: 'shuffle' });
    else this.hands.toggle(booster);
  }

  private show(event: Match3Event, before: Scene): void {
    this.sound.playTones(tonesFor(event));
    this.cheer()?.celebrate(event, 'candy.cheer.bonus');
    if (event.type === 'cleared') {
      this.grid()
        ?.flashLayer()
        .show(flashesFor(event, before, this.faces()));
    }
  }
}
