import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import type { SetSummary } from '@teneffus/contracts';
import type { Subject } from '@teneffus/questions';
import { LocalDatePipe, LocalNumberPipe } from '../../shared/local-format';
import { SetMenu } from '../set-menu';
import { SetMenuActions } from '../set.actions';

const EMBLEMS: Record<Subject, { icon: string; colour: string }> = {
  general: { icon: 'lightbulb', colour: '#ffe49a' },
  turkish: { icon: 'auto_stories', colour: '#ffcfd8' },
  maths: { icon: 'calculate', colour: '#c4e9ff' },
  science: { icon: 'science', colour: '#c2f2d6' },
  social: { icon: 'public', colour: '#ffd9b8' },
  english: { icon: 'translate', colour: '#e2d3ff' },
  arts: { icon: 'palette', colour: '#ffd3f2' },
  other: { icon: 'style', colour: '#dde1ff' },
};

@Component({
  selector: 'tf-set-card',
  imports: [LocalDatePipe, LocalNumberPipe, MatButton, MatIcon, RouterLink, SetMenu, TranslocoPipe],
  templateUrl: './set-card.html',
  styleUrl: './set-card.scss',
  host: { role: 'listitem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetCard {
  private readonly store = inject(Store);

  readonly set = input.required<SetSummary>();
  readonly hasUnsavedChanges = input.required<boolean>();

  protected readonly emblem = computed(() => EMBLEMS[this.set().subject ?? 'other']);
  /** The game on the board that most of its questions suit. */
  protected readonly boardGame = computed(() => {
    const { wordLengths, cardCount } = this.set();
    const wordCount = Object.values(wordLengths).reduce((sum, count) => sum + count, 0);
    if (cardCount > wordCount) return 'quiz';
    return wordCount > 0 ? 'word' : null;
  });

  protected restore(): void {
    this.store.dispatch(SetMenuActions.restoreChosen({ set: this.set() }));
  }
}
