import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import type { BoardPupil } from '@teneffus/contracts';
import type { RollIntent, TeamRoll } from '@teneffus/engine';
import { Autofocus, FitText, Icon } from '@teneffus/ui';
import { map, startWith, switchMap, timer } from 'rxjs';

/** Longer than the gap in a double tap. */
const SETTLE_MS = 500;

/** Between two questions: who is to come to the board. No clock runs until she is ready. */
@Component({
  selector: 'tf-call-panel',
  imports: [Autofocus, FitText, Icon, TranslocoPipe],
  templateUrl: './call-panel.html',
  styleUrl: './call-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallPanel {
  /** Null when nobody on the list is present. */
  readonly pupil = input.required<BoardPupil | null>();
  readonly roll = input.required<TeamRoll | undefined>();
  /** Who has just answered right. */
  readonly praised = input.required<BoardPupil | null>();
  /** The class is out of HP, and gets up before anybody is called. */
  readonly isDown = input.required<boolean>();

  readonly readied = output();
  readonly rallied = output();
  readonly excused = output<RollIntent>();
  readonly rollOpened = output();

  protected readonly longestWord = computed(() => {
    const words = this.pupil()?.name.split(' ') ?? [];
    return Math.max(1, ...words.map(({ length }) => length));
  });

  /** False just after it has changed, so that a double tap does not also act for the next pupil. */
  protected readonly isSettled = toSignal(
    toObservable(computed(() => `${this.pupil()?.seat} ${this.isDown()}`)).pipe(
      switchMap(() =>
        timer(SETTLE_MS).pipe(
          map(() => true),
          startWith(false),
        ),
      ),
    ),
    { initialValue: false },
  );

  protected goOn(): void {
    if (this.isSettled()) (this.isDown() ? this.rallied : this.readied).emit();
  }

  protected excuse(type: 'skipped' | 'absent'): void {
    const by = this.pupil()?.seat;
    if (this.isSettled() && by !== undefined) this.excused.emit({ type, by });
  }
}
