import { inject, Injectable } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import { Router } from '@angular/router';
import type { Assignment } from '@teneffus/contracts';
import { firstValueFrom } from 'rxjs';
import { Notifier } from '../shared/notifier';
import type { DialogRequest } from './dialog/assign-dialog';
import type { Prefill } from './dialog/assignment-draft';

/** Opens the assignment dialog, from anywhere in the console. */
@Injectable({ providedIn: 'root' })
export class Assigner {
  private readonly dialog = inject(MatDialog);
  private readonly router = inject(Router);
  private readonly notifier = inject(Notifier);
  private isOpen = false;

  /** Gives the new assignments, one for each class, or none if she gave up. */
  async assign(prefill: Prefill = {}): Promise<Assignment[]> {
    const made = await this.open({ prefill });
    const [first] = made;
    if (first) {
      const run = () => void this.router.navigate(['/classes', first.classId, 'assignments', first.id]);
      const action = made.length === 1 ? { label: 'assignments.watch.open', run } : undefined;
      this.notifier.show(action ? 'assignments.made' : 'assignments.madeForSeveral', { count: made.length }, action);
    }
    return made;
  }

  /** Gives whether she changed it. */
  async edit(assignment: Assignment): Promise<boolean> {
    // Its set is left out: that cannot be changed, and she may no longer be able to read it.
    const changed = await this.open({ prefill: { ...assignment, setId: null }, editedId: assignment.id });
    return changed.length > 0;
  }

  private async open(request: Omit<DialogRequest, 'saved'>): Promise<Assignment[]> {
    // A second click may come while the dialog's code is still loading.
    if (this.isOpen) return [];
    this.isOpen = true;
    try {
      const { AssignDialog } = await import('./dialog/assign-dialog');
      const data: DialogRequest = { ...request, saved: [] };
      const size = { width: request.editedId ? '35rem' : '60rem', maxWidth: '96vw' };
      await firstValueFrom(this.dialog.open(AssignDialog, { data, ...size, autoFocus: 'dialog' }).afterClosed());
      return data.saved;
    } finally {
      this.isOpen = false;
    }
  }
}
