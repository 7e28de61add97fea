import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { HardQuestions } from '../parts/hard-questions';
import { HeadlineCard } from '../parts/headline-card';
import { SkillLevel } from '../parts/skill-level';
import { TimesTable } from '../parts/times-table';
import { ReportWords } from '../words/report-words';
import { OpenPupil } from './open-pupil';
import { ProgressChart } from './progress-chart';
import { PupilFrame } from './pupil-frame';

@Component({
  selector: 'tf-pupil-report-page',
  imports: [
    HardQuestions,
    HeadlineCard,
    MatButton,
    MatIcon,
    ProgressChart,
    PupilFrame,
    RouterLink,
    SkillLevel,
    TimesTable,
    TranslocoPipe,
  ],
  providers: [OpenPupil],
  templateUrl: './pupil-report-page.html',
  styleUrl: '../parts/page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilReportPage {
  protected readonly her = inject(OpenPupil);
  protected readonly words = inject(ReportWords);
}
