import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { WordBoard } from '@teneffus/boards/word';
import { LocalRun } from '@teneffus/client/run';
import type { WordTypes } from '@teneffus/games/word';
import { PupilNames } from '../roll/pupil-names';
import { RollSheet } from '../roll/roll-sheet';
import { SaveNotice } from '../save-notice';
import { GuestChoices } from './guest-choices';
import { GuestSetup } from './guest-setup';

/** Joins the word board to the run in the store. With no run, a guest sets one up. */
@Component({
  selector: 'tf-word-page',
  imports: [GuestSetup, RollSheet, SaveNotice, WordBoard],
  providers: [GuestChoices, PupilNames],
  template: `
    @let hosted = run.hosted();
    @let view = run.view();
    @if (hosted && showsTeams()) {
      <tf-roll-sheet
        [heading]="title()"
        [teamNames]="hosted.seatNames"
        (closed)="hasSeenTeams.set(true)"
        (left)="leave()"
      />
    } @else if (hosted && view) {
      <tf-save-notice [status]="run.saveStatus()" [isOver]="view.phase === 'over'" />
      <tf-word-board
        role="main"
        [view]="view"
        [events]="run.events()"
        [nowMs]="hosted.clockMs"
        [isPaused]="run.isPaused()"
        [teamNames]="hosted.seatNames"
        [title]="title()"
        [isKept]="hosted.kind !== 'guest'"
        [isReadOnly]="hosted.kind === 'archived'"
        (intended)="run.send($event)"
        (paused)="run.pause()"
        (resumed)="run.resume()"
        (left)="leave()"
      />
    } @else {
      <tf-guest-setup (started)="startAsGuest()" />
    }
  `,
  styles: `
    @use 'screens';

    :host(.playing) {
      @include screens.fill;
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  `,
  host: { '[class.playing]': 'run.view()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordPage {
  private readonly router = inject(Router);
  private readonly choices = inject(GuestChoices);
  protected readonly run = inject<LocalRun<WordTypes>>(LocalRun);

  protected readonly title = computed(() => {
    const hosted = this.run.hosted();
    return [hosted?.className, hosted?.title].filter(Boolean).join(' · ');
  });

  protected readonly hasSeenTeams = signal(false);
  protected readonly showsTeams = computed(() => {
    const hosted = this.run.hosted();
    return hosted?.hasPupils && hosted.clockMs === 0 && hosted.run.inputs.length === 0 && !this.hasSeenTeams();
  });

  constructor() {
    this.run.restore();
    inject(DestroyRef).onDestroy(() => this.run.suspend());
  }

  protected startAsGuest(): void {
    const game = this.choices.deal();
    if (game) this.run.startAsGuest(game.setup, game.labels);
  }

  protected async leave(): Promise<void> {
    const isGuest = this.run.hosted()?.kind === 'guest';
    this.run.close();
    if (!isGuest) await this.router.navigate(['/']);
  }
}
