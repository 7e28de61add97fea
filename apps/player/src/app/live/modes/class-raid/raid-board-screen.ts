import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RaidBoard } from '@teneffus/boards/combat/raid';
import { LiveRoom } from '@teneffus/client/live';
import type { RaidBoardView, RaidEvent } from '@teneffus/games/combat/raid';

@Component({
  selector: 'tf-raid-board-screen',
  imports: [RaidBoard],
  template: `
    @if (room.view(); as view) {
      <tf-raid-board
        [view]="view"
        [names]="names()"
        [nowMs]="nowMs()"
        (rallied)="room.move({ type: 'rally' })"
        (finished)="finish()"
      />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaidBoardScreen {
  protected readonly room = inject<LiveRoom<RaidBoardView, RaidEvent, { type: 'rally' }>>(LiveRoom);
  protected readonly names = computed(() => this.room.players().map(({ name }) => name));
  /** Only a class that is down has a clock on the board, so a fight is not drawn again at each tick. */
  protected readonly nowMs = computed(() => (this.room.view()?.phase.kind === 'down' ? this.room.clockMs() : 0));

  protected finish(): void {
    const controls = this.room.controls();
    if (controls) this.room.send({ type: 'next', cue: controls.cue });
  }
}
