import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, DestroyRef, inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { SoloBoard } from '@teneffus/boards/word/solo';
import { LocalRun } from '@teneffus/client/run';
import { PracticeSets } from '@teneffus/client/saving';
import type { SoloTypes } from '@teneffus/games/word/solo';
import { keepFetchedAhead } from '../../sets/fetch-ahead';
import { SoloChoices } from './solo-choices';
import { SoloSetupForm } from './solo-setup-form';

/** Joins the solo board to the run in the store. With no run, she picks a set. */
@Component({
  selector: 'tf-word-solo-page',
  imports: [SoloBoard, SoloSetupForm],
  providers: [SoloChoices],
  template: `
    @let hosted = run.hosted();
    @let view = run.view();
    @if (hosted && view) {
      <tf-word-solo-board
        role="main"
        [view]="view"
        [events]="run.events()"
        [nowMs]="hosted.clockMs"
        [isPaused]="run.isPaused()"
        (intended)="run.send($event)"
        (paused)="run.pause()"
        (resumed)="run.resume()"
        (restarted)="start()"
        (left)="leave()"
      />
    } @else {
      <tf-word-solo-setup (started)="start()" />
    }
  `,
  styles: `
    @use 'screens';

    :host > tf-word-solo-board {
      @include screens.fill;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloPage {
  private readonly location = inject(Location);
  private readonly choices = inject(SoloChoices);
  protected readonly run = inject<LocalRun<SoloTypes>>(LocalRun);

  constructor() {
    this.open(inject(ActivatedRoute).snapshot.queryParamMap.get('set') === 'chosen');
    inject(DestroyRef).onDestroy(() => this.run.suspend());
    keepFetchedAhead(() => this.run.hosted()?.run.setup.questions);
  }

  /** Where her set is no longer in this browser, she is left to pick one. */
  protected start(): void {
    const game = this.choices.deal();
    if (!game) return this.leave();
    this.run.startAsGuest(game.setup, { title: game.title, seatNames: [] });
    // From here a reload returns to the game, and no longer to the offer of a set.
    this.location.replaceState('/word/solo');
  }

  protected leave(): void {
    this.run.close();
    this.choices.set.set(this.choices.fileSet);
  }

  /** An offered set goes before a saved game, unless that is an unfinished one of the same set. */
  private open(offersChosen: boolean): void {
    const chosen = inject(PracticeSets).chosen();
    this.run.restore();
    const setup = this.run.hosted()?.run.setup;
    const isOfChosen = setup !== undefined && setup.setId === chosen?.id;
    if (setup) this.choices.follow(setup);
    if (offersChosen || isOfChosen) this.choices.set.set(chosen);
    if (offersChosen && chosen && (!isOfChosen || this.run.view()?.result)) this.run.suspend();
  }
}
