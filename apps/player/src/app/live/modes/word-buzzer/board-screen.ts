import { ChangeDetectionStrategy, Component } from '@angular/core';
import { BuzzerBoard } from '@teneffus/boards/word/buzzer';
import { injectBuzzerRoom, namesBySeat, stagedEvents } from './buzzer-room';

@Component({
  selector: 'tf-buzzer-board-screen',
  imports: [BuzzerBoard],
  template: `
    @if (room.view(); as view) {
      <tf-buzzer-board
        [view]="view"
        [events]="events()"
        [names]="names()"
        [nowMs]="room.clockMs()"
        [isPaused]="room.isPaused()"
        (moved)="room.move($event)"
      />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BuzzerBoardScreen {
  protected readonly room = injectBuzzerRoom();
  protected readonly events = stagedEvents(this.room);
  protected readonly names = namesBySeat(this.room);
}
