import { computed, Directive, input } from '@angular/core';
import type { ShowView } from '@teneffus/games/quiz/show';
import { wholeSeconds } from '@teneffus/ui';
import { useTexts } from '@teneffus/ui/i18n';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { WARNING_MS } from '../sounds';
import { SHOW_TEXTS } from './texts';

/** What the board, the remote and a pupil's screen have in common: a view, and its clock. */
@Directive()
export abstract class ShowScreen<View extends ShowView> {
  readonly view = input.required<View>();
  /** The run time, against which the view's times are read. */
  readonly nowMs = input.required<number>();

  readonly phase = computed<View['phase']>(() => this.view().phase);
  /** One object for as long as it is the same question, so that a reconnection clears no half-typed answer. */
  protected readonly question = computed(() => this.view().question, { equal: (a, b) => a?.number === b?.number });

  /** Null with no timer. */
  private readonly leftMs = computed(() => {
    const { opensAtMs, endsAtMs } = this.view();
    return endsAtMs === null ? null : Math.max(0, endsAtMs - Math.max(opensAtMs, this.nowMs()));
  });
  readonly secondsLeft = computed(() => {
    const leftMs = this.leftMs();
    return leftMs === null ? null : wholeSeconds(leftMs);
  });
  /** 3, 2, 1, and it stays at 1 until the server opens the question. */
  readonly secondsToOpen = computed(() => Math.min(3, Math.max(1, wholeSeconds(this.view().opensAtMs - this.nowMs()))));
  readonly isUrgent = computed(() => (this.leftMs() ?? Infinity) <= WARNING_MS);
  protected readonly fractionLeft = computed(() => {
    const { opensAtMs, endsAtMs } = this.view();
    return (this.leftMs() ?? 0) / Math.max(1, (endsAtMs ?? 0) - opensAtMs);
  });

  constructor() {
    useTexts(SHOW_TEXTS);
    useTexts(QUESTION_TEXTS);
  }
}
