import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordIntent, WordView } from '@teneffus/games/word';
import { Icon } from '@teneffus/ui';

/** Stands in the clue's place during a pause. */
@Component({
  selector: 'tf-word-pause-menu',
  imports: [Icon, TranslocoPipe],
  templateUrl: './pause-menu.html',
  styleUrl: './pause-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseMenu {
  readonly view = input.required<WordView>();
  readonly isKept = input.required<boolean>();

  readonly intended = output<WordIntent['type']>();
  readonly resumed = output();
  readonly left = output();

  protected readonly confirming = signal<'end' | 'leave' | null>(null);

  protected sendAndResume(intent: WordIntent['type']): void {
    this.intended.emit(intent);
    this.resumed.emit();
  }
}
