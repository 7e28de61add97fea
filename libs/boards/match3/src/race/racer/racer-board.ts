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
import type { Booster, Match3Event, Match3Intent } from '@teneffus/games/match3';
import type { Moved, RaceMove, RacerView } from '@teneffus/games/match3/race';
import { Icon, Sound } from '@teneffus/ui';
import { useTexts } from '@teneffus/ui/i18n';
import { LiveWords, MyPlace } from '@teneffus/ui/live';
import type { Faces } from '../../candy/faces';
import { Cheer } from '../../cheer';
import { Coach } from '../../coach/coach';
import type { Lesson } from '../../coach/lessons';
import { flashesFor } from '../../grid/flashes';
import { Grid } from '../../grid/grid';
import { Hands } from '../../grid/hands';
import { BoosterBar } from '../../hud/booster-bar';
import { Playback } from '../../playback/playback';
import type { Scene } from '../../playback/scene';
import { tonesFor, WRONG_SWAP } from '../../sounds';
import { StartLights } from '../start-lights';
import { RACE_TEXTS } from '../texts';
import { Follower } from './follower';
import { RacerHud } from './racer-hud';

const HINT_AFTER_MS = 6000;
const NO_FACES: Faces = () => undefined;

/** A pupil's own board in the race, and then her place. */
@Component({
  selector: 'tf-racer-board',
  imports: [BoosterBar, Cheer, Coach, Grid, Icon, MyPlace, RacerHud, StartLights, TranslocoPipe],
  templateUrl: './racer-board.html',
  styleUrl: './racer-board.scss',
  host: { '(document:keydown.escape)': 'hands.cancel()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RacerBoard {
  readonly view = input.required<RacerView>();
  /** The last of her moves that the server has told. */
  readonly moved = input.required<Moved | undefined>();
  /** Her moves that it has not acknowledged. */
  readonly pending = input.required<readonly RaceMove[]>();
  readonly clockMs = input.required<number>();
  readonly intended = output<RaceMove>();

  private readonly sound = inject(Sound);
  private readonly grid = viewChild(Grid);
  private readonly cheer = viewChild(Cheer);
  private readonly isIdle = signal(false);
  private readonly played = computed(() => this.view().play.played);
  private readonly travelling = computed(() => this.pending().find(({ number }) => number === this.played() + 1));
  /** One move at a time, since the next depends on what falls. */
  private readonly canMove = computed(() => this.view().status === 'racing' && !this.travelling());

  protected readonly words = inject(LiveWords);
  protected readonly faces = NO_FACES;
  protected readonly playback = new Playback((event, before) => this.show(event, before));
  protected readonly hands = new Hands({
    view: () => ({ board: this.view().play.board, swaps: this.canMove() ? this.view().play.swaps : [] }),
    intend: (intent) => this.intend(intent),
    slideBack: ({ from, to }) => {
      this.playback.slideBack(from, to);
      this.sound.playTones(WRONG_SWAP);
    },
  });
  protected readonly isDone = computed(
    () => ['out-of-moves', 'time-up'].includes(this.view().status) && !this.playback.isBusy(),
  );
  /** Any swap and not the best, or waiting for hints would win the race. */
  protected readonly hint = computed(() =>
    this.isIdle() && !this.hands.booster() ? (this.view().play.swaps[0] ?? null) : null,
  );
  protected readonly lesson = computed((): Lesson | null => {
    const booster = this.hands.booster();
    if (booster) return { id: `aim-${booster}` };
    return this.isIdle() && this.played() === 0 ? { id: 'swap', showsHand: true } : null;
  });

  constructor() {
    useTexts(RACE_TEXTS);
    inject(DestroyRef).onDestroy(() => this.playback.stop());
    const follower = new Follower(this.playback);
    effect(() => {
      const [{ play }, moved, travelling] = [this.view(), this.moved(), this.travelling()];
      untracked(() => follower.follow(play, moved, travelling));
    });
    effect((onCleanup) => {
      this.isIdle.set(false);
      if (!this.canMove()) this.hands.cancel();
      if (!this.canMove() || this.playback.isBusy()) return;
      const timer = setTimeout(() => this.isIdle.set(true), HINT_AFTER_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected choose(booster: Booster): void {
    if (!this.canMove()) return;
    this.playback.skip();
    if (booster === 'shuffle') this.intend({ type: 'shuffle' });
    else this.hands.toggle(booster);
  }

  private intend(intent: Match3Intent): void {
    this.intended.emit({ ...intent, number: this.played() + 1 });
  }

  private show(event: Match3Event, before: Scene): void {
    this.sound.playTones(tonesFor(event));
    this.cheer()?.celebrate(event, 'race.goalMet');
    if (event.type === 'cleared')
      this.grid()
        ?.flashLayer()
        .show(flashesFor(event, before, NO_FACES));
  }
}
