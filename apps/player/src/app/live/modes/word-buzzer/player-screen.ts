import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { BuzzerPad } from '@teneffus/boards/word/buzzer';
import type { Buzz } from '@teneffus/games/word/buzzer';
import { injectBuzzerRoom, stagedEvents } from './buzzer-room';

@Component({
  selector: 'tf-buzzer-player-screen',
  imports: [BuzzerPad],
  template: `
    @if (room.view(); as view) {
      <tf-buzzer-pad
        [class.large]="room.me()?.largeText"
        [view]="view"
        [events]="events()"
        [nowMs]="room.clockMs()"
        [showsQuestion]="room.showsQuestion()"
        [isPaused]="room.isPaused()"
        [isOnline]="room.link() === 'online'"
        [isSending]="isSending()"
        (buzzed)="buzz($event)"
      />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BuzzerPlayerScreen {
  protected readonly room = injectBuzzerRoom();
  protected readonly events = stagedEvents(this.room);

  protected readonly isSending = computed(() => {
    const word = this.room.view()?.question?.number;
    return this.room.pending().some((command) => command.type === 'move' && (command.move as Buzz).word === word);
  });

  protected buzz(word: number): void {
    if (!this.isSending()) this.room.move({ type: 'buzz', word, pressedAtMs: this.room.clockMs() });
  }
}
