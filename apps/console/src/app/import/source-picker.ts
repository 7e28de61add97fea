import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { MAX_FILE_BYTES, MAX_ROWS } from '@teneffus/formats';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { LocalNumberPipe } from '../shared/local-format';
import { FILE_TYPES, saveFile } from '../shared/save-file';
import type { ImportSession } from './import-session';
import { KnownSources } from './known-sources';

@Component({
  selector: 'tf-source-picker',
  imports: [KnownSources, LocalNumberPipe, MatButton, MatIcon, TranslocoPipe],
  templateUrl: './source-picker.html',
  styleUrl: './source-picker.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SourcePicker {
  readonly session = input.required<ImportSession>();
  readonly dragging = input(false);

  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;

  protected readonly megabytes = MAX_FILE_BYTES / 1024 / 1024;
  protected readonly maxRows = MAX_ROWS;
  protected readonly texts = computed(() => `import.kinds.${this.session().profile.kind}`);

  protected choose(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) void this.session().openFile(file);
    // So that the same file can be chosen again once she has repaired it.
    picker.value = '';
  }

  /** Opens a pasted list at once: a text box takes seconds to lay out thousands of lines. */
  protected paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (this.session().pastedText().trim() !== '' || !text.trim().includes('\n')) return;
    event.preventDefault();
    void this.session().openText(text);
  }

  protected saveTemplate(): void {
    const name = this.transloco.translate(`${this.texts()}.templateName`);
    saveFile(`${name}.xlsx`, this.session().profile.template(this.language()), FILE_TYPES.xlsx);
  }
}
