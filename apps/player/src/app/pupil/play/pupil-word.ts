import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { WORD_BOARD_TEXTS } from '@teneffus/boards/word';
import { SOLO_BOARD_TEXTS, SoloBoard } from '@teneffus/boards/word/solo';
import type { WordScreen } from '@teneffus/contracts';
import { layOut, type SoloIntent, type SoloView } from '@teneffus/games/word/solo';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { addTexts, PupilGame } from './pupil-game';

@Component({
  selector: 'tf-pupil-word',
  imports: [SoloBoard],
  template: `
    <tf-word-solo-board
      leaveText="play.home"
      [view]="view()"
      [events]="events()"
      [nowMs]="run.clockMs()"
      [isPaused]="run.isPaused()"
      [isKept]="true"
      [isUntimed]="snapshot().isUntimed"
      (intended)="send($event)"
      (paused)="run.pause()"
      (resumed)="run.resume()"
      (restarted)="replayed.emit()"
      (left)="left.emit()"
    />
  `,
  styles: ':host > tf-word-solo-board { position: fixed; inset: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilWord extends PupilGame<WordScreen> {
  /** With the keys that the server does not have yet. */
  protected readonly view = computed((): SoloView => {
    const [{ view }, draft] = [this.snapshot(), this.run.draft()];
    if (draft?.type !== 'write' || !view.writing || !view.question) return view;
    const entry = layOut(draft.text, view.question.tiles, view.language, 'follow');
    return { ...view, writing: { ...view.writing, text: draft.text, entry } };
  });

  constructor() {
    super();
    addTexts(WORD_BOARD_TEXTS, SOLO_BOARD_TEXTS, QUESTION_TEXTS);
  }

  protected send(intent: SoloIntent): void {
    switch (intent.type) {
      case 'write':
        return this.run.hold(intent);
      case 'submit':
        if (this.view().writing?.text) this.run.send(intent);
        return;
      case 'open-letter':
      case 'start-guess':
      case 'go-on':
      case 'end-game':
        return this.run.send({ type: intent.type });
    }
  }
}
