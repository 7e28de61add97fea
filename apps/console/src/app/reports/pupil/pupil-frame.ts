import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { OpenClass } from '../../classes/open-class';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { ReportFilters } from '../parts/report-filters';
import { OpenPupil } from './open-pupil';

/** Whose page this is, the way to her neighbours, the filters, and what stands in until her report has loaded. */
@Component({
  selector: 'tf-pupil-frame',
  imports: [EmptyState, ErrorState, LoadingState, MatIcon, MatIconButton, ReportFilters, RouterLink, TranslocoPipe],
  template: `
    @let pupil = her.pupil();
    <div class="bar tf-screen-only">
      <div class="who">
        <a
          matIconButton
          routerLink=".."
          queryParamsHandling="preserve"
          [attr.aria-label]="'reports.pupil.back' | transloco"
        >
          <mat-icon>arrow_back</mat-icon>
        </a>
        <h2>
          {{ pupil?.firstName }} {{ pupil?.lastName }} <small class="tf-muted">{{ pupil?.number }}</small>
        </h2>
        @for (way of ways; track way.step) {
          @let id = her.beside(way.step);
          <a
            matIconButton
            role="link"
            queryParamsHandling="preserve"
            [disabled]="!id"
            [routerLink]="id ? ['/classes', open.id(), 'report', id].concat(page()) : null"
            [attr.aria-label]="way.label | transloco"
          >
            <mat-icon>{{ way.icon }}</mat-icon>
          </a>
        }
      </div>
      <tf-report-filters (refresh)="her.loaded.reload()" />
    </div>
    @if (!pupil) {
      <tf-empty-state icon="person_off" [heading]="'reports.pupil.missing' | transloco" />
    } @else if (her.loaded.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="her.loaded.reload()" />
    } @else if (her.report()) {
      <ng-content />
    } @else {
      <tf-loading-state />
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .bar,
    .who {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    .bar {
      flex-wrap: wrap;
      gap: 16px;
    }
    .who {
      flex: 1 1 300px;
    }
    h2 {
      font-size: 22px;
      overflow-wrap: anywhere;
    }
    tf-report-filters {
      flex: 0 1 510px;
      justify-content: flex-end;
      min-width: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilFrame {
  /** The path under a pupil's report that her neighbours' links keep to. */
  readonly page = input<string[]>([]);

  protected readonly open = inject(OpenClass);
  protected readonly her = inject(OpenPupil);
  protected readonly ways = [
    { step: -1, icon: 'chevron_left', label: 'reports.pupil.previous' },
    { step: 1, icon: 'chevron_right', label: 'reports.pupil.next' },
  ] as const;
}
