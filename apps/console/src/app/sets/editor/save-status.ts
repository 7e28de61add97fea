import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { selectReadOnly, selectSaveStatus } from '../draft/editor.feature';

const SAVING = { icon: 'sync', text: 'sets.editor.status.saving', tone: '' };
const UNSAVED = { icon: 'cloud_off', text: 'sets.editor.status.unsaved', tone: 'bad' };
const LOOKS = {
  blank: { icon: 'cloud_queue', text: 'sets.editor.status.blank', tone: '' },
  saved: { icon: 'cloud_done', text: 'sets.editor.status.saved', tone: 'good' },
  waiting: SAVING,
  saving: SAVING,
  failed: UNSAVED,
  held: UNSAVED,
};

@Component({
  selector: 'tf-save-status',
  imports: [MatIcon, TranslocoPipe],
  template: `
    @if (!readOnly()) {
      <span role="status" [class]="look().tone" [attr.aria-busy]="isSaving()"
        ><mat-icon>{{ look().icon }}</mat-icon
        >{{ look().text | transloco }}</span
      >
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    span {
      display: flex;
      align-items: center;
      justify-content: end;
      gap: 6px;
      min-width: 132px;
      color: var(--mat-sys-on-surface-variant);
      font-size: 14px;
      font-weight: 700;
    }
    .good {
      color: #0b5c34;
    }
    .bad {
      color: var(--mat-sys-error);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SaveStatus {
  private readonly store = inject(Store);
  private readonly status = this.store.selectSignal(selectSaveStatus);

  protected readonly readOnly = this.store.selectSignal(selectReadOnly);
  protected readonly look = computed(() => LOOKS[this.status()]);
  /** A screen reader waits for how it ends. */
  protected readonly isSaving = computed(() => this.look() === SAVING);
}
