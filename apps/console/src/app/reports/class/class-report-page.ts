import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { OpenClass } from '../../classes/open-class';
import { Loaded } from '../../core/remote';
import { ChartView } from '../../shared/chart';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { HardQuestions } from '../parts/hard-questions';
import { HeadlineCard } from '../parts/headline-card';
import { PupilLinks } from '../parts/pupil-links';
import { ReportFilters } from '../parts/report-filters';
import { StandingLegend } from '../parts/standing-legend';
import { TimesTable } from '../parts/times-table';
import { injectReportQuery } from '../report-query';
import { ReportsApi } from '../reports-api';
import { ReportWords } from '../words/report-words';
import { SkillGrid } from './skill-grid';
import { standingsChart } from './standings-chart';

@Component({
  selector: 'tf-class-report-page',
  imports: [
    ChartView,
    ErrorState,
    HardQuestions,
    HeadlineCard,
    LoadingState,
    MatButton,
    PupilLinks,
    ReportFilters,
    RouterLink,
    SkillGrid,
    StandingLegend,
    TimesTable,
    TranslocoPipe,
  ],
  templateUrl: './class-report-page.html',
  styleUrl: '../parts/page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassReportPage {
  private readonly api = inject(ReportsApi);
  private readonly words = inject(ReportWords);

  protected readonly open = inject(OpenClass);
  protected readonly query = injectReportQuery();
  protected readonly report = new Loaded(this.query, (query) => this.api.ofClass(this.open.id(), query));

  protected readonly notStarted = computed(
    () => this.report.value()?.pupils.flatMap(({ id, answered }) => (answered > 0 ? [] : id)) ?? [],
  );
  protected readonly chart = computed(() => {
    const report = this.report.value();
    return report && standingsChart(report, this.words);
  });
}
