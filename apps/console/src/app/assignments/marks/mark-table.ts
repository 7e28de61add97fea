import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { writeCsv, writeXlsx } from '@teneffus/formats';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { LocalDatePipe, LocalNumberPipe } from '../../shared/local-format';
import { FILE_TYPES, saveFile } from '../../shared/save-file';
import type { Marks } from './mark-tables';

/** A mark sheet and its downloads. */
@Component({
  selector: 'tf-mark-table',
  imports: [LocalDatePipe, LocalNumberPipe, MatButton, MatIcon, RouterLink, TranslocoPipe],
  templateUrl: './mark-table.html',
  styleUrl: './mark-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MarkTable {
  readonly table = input.required<Marks>();

  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;

  protected readonly formats = ['xlsx', 'csv'] as const;

  protected download(format: keyof typeof FILE_TYPES): void {
    const { fileName, columns, rows } = this.table();
    const text = (key: string) => this.transloco.translate(`assignments.marks.${key}`);
    const header = [
      ...['number', 'firstName', 'lastName'].map((name) => text(`columns.${name}`)),
      ...columns.map(({ title, dueOn }) => (dueOn ? `${title} (${dueOn.split('-').reverse().join('.')})` : title)),
    ];
    const body = rows.map(({ pupil, cells }) => [
      pupil.number,
      pupil.firstName,
      pupil.lastName,
      ...cells.map(({ value }) => value),
    ]);
    const bytes =
      format === 'csv' ? writeCsv([header, ...body], this.language()) : writeXlsx(text('short'), [header, ...body]);
    saveFile(`${fileName.replaceAll('/', '-')}.${format}`, bytes, FILE_TYPES[format]);
  }
}
