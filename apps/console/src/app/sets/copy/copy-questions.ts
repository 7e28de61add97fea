import { inject, Injectable } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import { Router } from '@angular/router';
import type { SetSummary } from '@teneffus/contracts';
import type { QuestionContent } from '@teneffus/questions';
import { firstValueFrom } from 'rxjs';
import { Notifier } from '../../shared/notifier';
import type { CopyRequest } from './copy-dialog';

@Injectable({ providedIn: 'root' })
export class CopyQuestions {
  private readonly dialog = inject(MatDialog);
  private readonly notifier = inject(Notifier);
  private readonly router = inject(Router);

  /** Asks for one of her other sets, or a new one, and adds the questions to its end. False if she gives up. */
  async toSet(questions: readonly QuestionContent[], from: CopyRequest['from']): Promise<boolean> {
    const { CopyDialog } = await import('./copy-dialog');
    const data = { questions, from };
    const opened = this.dialog.open<unknown, CopyRequest, SetSummary>(CopyDialog, { data, width: '32.5rem' });
    const set = await firstValueFrom(opened.afterClosed());
    if (!set) return false;
    const open = { label: 'bank.copy.open', run: () => void this.router.navigate(['/sets', set.id]) };
    this.notifier.show('bank.copy.done', { count: questions.length, title: set.title }, open);
    return true;
  }
}
