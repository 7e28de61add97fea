import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatPaginatorIntl } from '@angular/material/paginator';
import { TranslocoService } from '@jsverse/transloco';

@Injectable()
export class PaginatorTexts extends MatPaginatorIntl {
  private readonly transloco = inject(TranslocoService);

  constructor() {
    super();
    this.transloco.langChanges$.pipe(takeUntilDestroyed()).subscribe(() => {
      this.itemsPerPageLabel = this.transloco.translate('paginator.pageSize');
      this.firstPageLabel = this.transloco.translate('paginator.first');
      this.previousPageLabel = this.transloco.translate('paginator.previous');
      this.nextPageLabel = this.transloco.translate('paginator.next');
      this.lastPageLabel = this.transloco.translate('paginator.last');
      this.changes.next();
    });
  }

  override getRangeLabel = (pageIndex: number, pageSize: number, total: number): string =>
    this.transloco.translate('paginator.range', {
      from: Math.min(pageIndex * pageSize + 1, total),
      to: Math.min((pageIndex + 1) * pageSize, total),
      total,
    });
}
