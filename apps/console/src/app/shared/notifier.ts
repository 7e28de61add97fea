import { inject, Injectable } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { TranslocoService } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';

const GLANCE_MS = 4000;
const READ_AND_ACT_MS = 10_000;

interface NoticeAction {
  /** The key of the button's text. */
  label: string;
  run: () => void;
}

/** Short notices at the foot of the page. */
@Injectable({ providedIn: 'root' })
export class Notifier {
  private readonly snackBar = inject(MatSnackBar);
  private readonly transloco = inject(TranslocoService);

  show(key: string, values: Record<string, unknown> = {}, action?: NoticeAction): void {
    this.open(this.transloco.translate(key, values), action);
  }

  failure({ code }: ApiFailure): void {
    this.open(this.transloco.translate(`errors.${code}`), { label: 'common.close', run: () => undefined });
  }

  private open(message: string, action?: NoticeAction): void {
    const label = action && this.transloco.translate(action.label);
    const notice = this.snackBar.open(message, label, { duration: action ? READ_AND_ACT_MS : GLANCE_MS });
    notice.onAction().subscribe(() => action?.run());
  }
}
