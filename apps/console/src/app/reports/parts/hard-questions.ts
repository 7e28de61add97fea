import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import type { HardQuestion } from '@teneffus/contracts';
import { HardQuestionRow } from './hard-question-row';

const AT_FIRST = 5;

@Component({
  selector: 'tf-hard-questions',
  imports: [HardQuestionRow, MatButton, TranslocoPipe],
  template: `
    <h2>{{ (isOfClass() ? 'reports.questions.ofClass' : 'reports.questions.ofPupil') | transloco }}</h2>
    @for (question of shown(); track question.source?.set?.id + question.questionId) {
      <tf-hard-question-row [question]="question" [isOfClass]="isOfClass()" (corrected)="corrected.emit()" />
    } @empty {
      <p class="tf-muted">{{ 'reports.questions.none' | transloco }}</p>
    }
    @if (questions().length > shown().length) {
      <button matButton class="tf-screen-only" (click)="showsAll.set(true)">
        {{ 'reports.questions.more' | transloco: { count: questions().length - shown().length } }}
      </button>
    }
  `,
  styleUrl: './card.scss',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HardQuestions {
  readonly questions = input.required<readonly HardQuestion[]>();
  readonly isOfClass = input(false);
  readonly corrected = output();

  protected readonly showsAll = signal(false);
  protected readonly shown = computed(() => this.questions().slice(0, this.showsAll() ? undefined : AT_FIRST));
}
