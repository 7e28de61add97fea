import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { REPORT_PERIODS, type ReportPeriod, type ReportQuery } from '@teneffus/contracts';
import { map } from 'rxjs';

export const PERIODS = Object.keys(REPORT_PERIODS) as ReportPeriod[];

/** The filters are in the address, so they hold from the class to a pupil and back, and a link can set them. */
export function injectReportQuery(): Signal<ReportQuery> {
  const query = inject(ActivatedRoute).queryParamMap.pipe(
    map((params) => {
      const assignmentId = params.get('assignment') ?? undefined;
      const period = PERIODS.find((known) => known === params.get('period')) ?? (assignmentId ? 'all' : 'month');
      return { period, assignmentId };
    }),
  );
  return toSignal(query, { requireSync: true });
}
