import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { OpenClass } from '../../classes/open-class';
import { Loaded } from '../../core/remote';
import { injectReportQuery } from '../report-query';
import { ReportsApi } from '../reports-api';

/** The pupil that the address names, and her report. Her page and her parents' note each provide it. */
@Injectable()
export class OpenPupil {
  private readonly api = inject(ReportsApi);
  private readonly open = inject(OpenClass);
  private readonly query = injectReportQuery();
  private readonly params = toSignal(inject(ActivatedRoute).paramMap, { requireSync: true });
  private readonly id = computed(() => this.params().get('pupilId') ?? '');

  /** Undefined once she has moved to another class. */
  readonly pupil = computed(() => this.open.detail().pupils.find(({ id }) => id === this.id()));
  readonly loaded = new Loaded(
    () => ({ id: this.id(), query: this.query() }),
    ({ id, query }) => this.api.ofPupil(id, query),
  );
  /** Never the last pupil's, while the next one's loads. */
  readonly report = computed(() => (this.loaded.value()?.pupil.id === this.id() ? this.loaded.value() : null));

  /** Her neighbour in the class list. */
  beside(step: 1 | -1): string | undefined {
    const pupils = this.open.pupils();
    return pupils[pupils.findIndex(({ id }) => id === this.id()) + step]?.id;
  }
}
