import { Directive, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatPaginator, MatPaginatorIntl } from '@angular/material/paginator';
import { TranslocoService } from '@jsverse/transloco';

@Injectable()
class PaginatorTexts extends MatPaginatorIntl {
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

/** Provided here and not for the whole app, whose first bundle would then hold a select, a tooltip and an overlay. */
@Directive({ selector: 'mat-paginator', providers: [{ provide: MatPaginatorIntl, useClass: PaginatorTexts }] })
export class TranslatedPaginator {}

/** For a component's `imports`. */
export const PAGINATOR = [MatPaginator, TranslatedPaginator] as const;
