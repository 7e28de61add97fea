import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Headline, Pupil, Report } from '@teneffus/contracts';
import { RichText } from '@teneffus/ui/questions';
import { OpenClass } from '../../classes/open-class';
import { LocalNumberPipe, LocalPercentPipe } from '../../shared/local-format';
import { FollowUp } from '../follow-up';
import { ReportWords } from '../words/report-words';
import { PupilLinks } from './pupil-links';
import { rateOf } from './standings';

const ICONS: Record<Headline['kind'], string> = {
  confusion: 'swap_horiz',
  question: 'lightbulb',
  skill: 'lightbulb',
  'all-well': 'check_circle',
  'too-early': 'hourglass_top',
  'no-answers': 'hourglass_empty',
};

/** The sentence that a report opens on, and what to do about it. */
@Component({
  selector: 'tf-headline-card',
  imports: [LocalNumberPipe, LocalPercentPipe, MatButton, MatIcon, PupilLinks, RichText, TranslocoPipe],
  providers: [FollowUp],
  templateUrl: './headline-card.html',
  styleUrl: './headline-card.scss',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HeadlineCard {
  readonly report = input.required<Report>();
  /** For a report on one pupil. */
  readonly pupil = input<Pupil>();

  protected readonly open = inject(OpenClass);
  protected readonly words = inject(ReportWords);
  protected readonly followUp = inject(FollowUp);
  protected readonly icons = ICONS;
  protected readonly rateOf = rateOf;

  protected readonly concerned = computed(() => {
    const { headline } = this.report();
    return 'pupilIds' in headline ? headline.pupilIds : [];
  });
}
