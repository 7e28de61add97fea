import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Loaded } from '../core/remote';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { PageHeader } from '../shared/page-header';
import { PrivacyApi } from './privacy-api';
import { PupilFinder } from './pupil-finder';
import { RetentionCard } from './retention-card';

@Component({
  selector: 'tf-privacy-page',
  imports: [ErrorState, LoadingState, PageHeader, PupilFinder, RetentionCard, TranslocoPipe],
  template: `
    <tf-page-header [heading]="'frame.privacy' | transloco" [lead]="'privacy.lead' | transloco" />
    @if (retention.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="retention.reload()" />
    } @else if (retention.value(); as retention) {
      <div class="tf-columns">
        <tf-pupil-finder />
        <tf-retention-card [retention]="retention" />
      </div>
    } @else {
      <tf-loading-state />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PrivacyPage {
  private readonly api = inject(PrivacyApi);

  protected readonly retention = new Loaded(
    () => null,
    () => this.api.retention(),
  );
}
