import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import type { PlayerCard } from '@teneffus/contracts';
import { Autofocus, Icon } from '@teneffus/ui';
import { Avatar, TeamBadge } from '@teneffus/ui/live';

/** What the host can do about one player. */
@Component({
  selector: 'tf-player-editor',
  imports: [Autofocus, Avatar, Icon, TeamBadge, TranslocoPipe],
  templateUrl: './player-editor.html',
  styleUrl: './player-editor.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerEditor {
  readonly player = input.required<PlayerCard>();
  readonly done = output();

  private readonly live = inject(LiveRoom);

  protected readonly isRemoving = signal(false);
  /** Teams are fixed once the game has begun. */
  protected readonly teams = computed(() => {
    const room = this.live.room();
    return Array.from({ length: room?.stage === 'lobby' ? room.teamCount : 0 }, (_, team) => team);
  });

  protected rename(typed: string): void {
    const name = typed.trim();
    if (name !== '' && name !== this.player().name)
      this.live.send({ type: 'rename', player: this.player().seat, name });
  }

  protected moveTo(team: number): void {
    if (team !== this.player().team) this.live.send({ type: 'move-player', player: this.player().seat, team });
  }

  protected free(): void {
    this.live.send({ type: 'free', player: this.player().seat });
  }

  protected remove(): void {
    this.live.send({ type: 'remove', player: this.player().seat });
    this.done.emit();
  }
}
