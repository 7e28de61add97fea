import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Me } from '@teneffus/contracts';
import { Sound, tune } from '@teneffus/ui';
import { Avatar, TeamBadge } from '@teneffus/ui/live';

/** Pentatonic, so that a whole class tapping at once still sounds well. */
const NOTES = [0, 2, 4, 7, 9, 12];
const TRICKS = ['hop', 'spin', 'wobble'];

/** Her name and her creature, which does a trick when she taps it, until the host starts. */
@Component({
  selector: 'tf-pupil-lobby',
  imports: [Avatar, TeamBadge, TranslocoPipe],
  template: `
    @let team = me().team;
    <p class="in" role="status">{{ 'room.lobby.in' | transloco }}</p>
    <button type="button" [attr.aria-label]="'room.lobby.tickle' | transloco" (click)="tickle()">
      <span [class]="trick()"><tf-avatar [seat]="me().seat" [team]="team" /></span>
    </button>
    <h1>{{ me().name }}</h1>
    @if (team !== null) {
      <p class="team tf-panel" role="status" data-testid="my-team">
        {{ 'room.lobby.team' | transloco }} <tf-team-badge [team]="team" />
      </p>
    }
    <p class="hint">{{ 'room.lobby.find' | transloco }}</p>
    <footer>
      <b>{{ title() }}</b>
      <p>{{ 'room.lobby.waiting' | transloco }}</p>
      <div aria-hidden="true"><i></i><i></i><i></i></div>
    </footer>
  `,
  styleUrl: './pupil-lobby.scss',
  host: { 'data-testid': 'pupil-lobby' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilLobby {
  readonly me = input.required<Me>();
  readonly title = input.required<string>();

  private readonly sound = inject(Sound);
  private taps = 0;

  protected readonly trick = signal('');

  protected tickle(): void {
    this.trick.set(TRICKS[this.taps % TRICKS.length] ?? '');
    this.sound.playTones(tune([NOTES[this.taps % NOTES.length] ?? 0], 70));
    this.taps += 1;
  }
}
