import { ChangeDetectionStrategy, Component } from '@angular/core';
import { BuzzerRemote } from '@teneffus/boards/word/buzzer';
import { injectBuzzerRoom, namesBySeat } from './buzzer-room';

@Component({
  selector: 'tf-buzzer-remote-screen',
  imports: [BuzzerRemote],
  template: `
    @if (room.view(); as view) {
      <tf-buzzer-remote
        [view]="view"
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
export class BuzzerRemoteScreen {
  protected readonly room = injectBuzzerRoom();
  protected readonly names = namesBySeat(this.room);
}
