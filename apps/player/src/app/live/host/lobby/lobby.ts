import { ChangeDetectionStrategy, Component, computed, effect, inject, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import { Icon, Sound, tune } from '@teneffus/ui';
import { Avatar, LiveWords, TeamBadge, teamColour } from '@teneffus/ui/live';
import { Hosting } from '../hosting';
import { groupPlayers, nameSize } from './crowd';
import { Invitation } from './invitation';

/** Pentatonic, so that arrivals make a tune in whatever order they come. */
const SCALE = [0, 2, 4, 7, 9, 12, 9, 7, 4, 2];

@Component({
  selector: 'tf-lobby',
  imports: [Avatar, Icon, Invitation, TeamBadge, TranslocoPipe],
  templateUrl: './lobby.html',
  styleUrl: './lobby.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lobby {
  protected readonly room = inject(LiveRoom).room;
  protected readonly words = inject(LiveWords);
  protected readonly teamColour = teamColour;
  private readonly players = inject(Hosting).players;

  protected readonly count = computed(() => this.players().length);
  protected readonly groups = computed(() => groupPlayers(this.players(), this.room()?.teamCount ?? 0));
  protected readonly nameSize = computed(() => nameSize(this.groups()));

  constructor() {
    const sound = inject(Sound);
    let greeted = this.count();
    effect(() => {
      const count = this.count();
      const step = SCALE[count % SCALE.length] ?? 0;
      untracked(() => {
        if (count > greeted && this.room()?.role === 'board') sound.playTones(tune([step, step + 7], 60));
      });
      greeted = count;
    });
  }
}
