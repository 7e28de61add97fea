import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Problem } from '@teneffus/formats';
import { LocalNumberPipe } from '../shared/local-format';
import { Notice } from '../shared/notice';
import { ProblemTextPipe } from './problem-text';

const AT_FIRST = 3;
const AT_A_TIME = 50;

/** The problems that belong to no question. A long list of them must not push the questions out of sight. */
@Component({
  selector: 'tf-file-problems',
  imports: [LocalNumberPipe, MatButton, Notice, ProblemTextPipe, TranslocoPipe],
  template: `
    @for (problem of problems().slice(0, shown()); track $index) {
      <tf-notice [tone]="problem.severity">
        @if (problem.row; as row) {
          <strong>{{ 'import.row' | transloco: { row } }}:</strong>
        }
        {{ problem | problemText }}
      </tf-notice>
    }
    @let count = problems().length - shown();
    @if (count > 0) {
      <button matButton type="button" (click)="showMore()">
        {{ 'import.moreProblems' | transloco: { count, number: count | localNumber } }}
      </button>
    }
  `,
  styles: ':host { display: grid; gap: 8px; overflow-wrap: anywhere } button { justify-self: start }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileProblems {
  readonly problems = input.required<Problem[]>();

  protected readonly shown = signal(AT_FIRST);

  protected showMore(): void {
    this.shown.update((count) => count + AT_A_TIME);
  }
}
