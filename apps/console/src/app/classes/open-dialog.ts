import type { ComponentType } from '@angular/cdk/portal';
import type { MatDialog } from '@angular/material/dialog';
import { filter, type Observable } from 'rxjs';

/** Emits what the dialog saved, and nothing if it was dismissed. */
export function openDialog<Saved>(
  dialog: MatDialog,
  component: ComponentType<unknown>,
  data: unknown,
  width = '30rem',
): Observable<Saved> {
  return dialog
    .open<unknown, unknown, Saved>(component, { data, width, maxWidth: 'calc(100vw - 24px)' })
    .afterClosed()
    .pipe(filter(Boolean));
}
