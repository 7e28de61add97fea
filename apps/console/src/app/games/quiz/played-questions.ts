import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { DetailOf } from '@teneffus/contracts';
import { AnswerText, ChoiceBadge, QuestionPicture, RichText } from '@teneffus/ui/questions';
import { TeamEmblem } from '@teneffus/ui/teams';
import { spreadsOf } from './spreads';

@Component({
  selector: 'tf-played-questions',
  imports: [AnswerText, ChoiceBadge, MatIcon, NgTemplateOutlet, QuestionPicture, RichText, TeamEmblem, TranslocoPipe],
  templateUrl: './played-questions.html',
  styleUrl: './played-questions.scss',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayedQuestions {
  readonly game = input.required<DetailOf<'quiz'>>();

  protected readonly spreads = computed(() => spreadsOf(this.game()));
}
