import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { TranslocoPipe } from '@jsverse/transloco';
import { nextWeekOf, type Assignment } from '@teneffus/contracts';
import { filter } from 'rxjs';
import { Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { LocalDatePipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { Assigner } from './assigner';
import { AssignmentsApi } from './assignments-api';

/** All that can be done with an assignment, in the list and on its own page. */
@Component({
  selector: 'tf-assignment-menu',
  imports: [LocalDatePipe, MatButton, MatIcon, MatIconButton, MatMenuModule, TranslocoPipe],
  providers: [LocalDatePipe],
  template: `
    <button matButton [matMenuTriggerFor]="nextWeek">
      <mat-icon>event_repeat</mat-icon>{{ 'assignments.menu.nextWeek' | transloco }}
    </button>
    <mat-menu #nextWeek>
      <button mat-menu-item (click)="repeat()">
        <mat-icon>repeat</mat-icon>{{ 'assignments.menu.same' | transloco }}
        <small class="tf-muted">{{ nextWeekOf(assignment()).dueOn | localDate: 'day' }}</small>
      </button>
      <button mat-menu-item (click)="setAnother()">
        <mat-icon>add</mat-icon>{{ 'assignments.menu.another' | transloco }}
      </button>
    </mat-menu>
    <button matIconButton [matMenuTriggerFor]="more" [attr.aria-label]="'assignments.menu.more' | transloco">
      <mat-icon>more_vert</mat-icon>
    </button>
    <mat-menu #more>
      <button mat-menu-item (click)="edit()"><mat-icon>edit</mat-icon>{{ 'assignments.menu.edit' | transloco }}</button>
      <button mat-menu-item (click)="delete()">
        <mat-icon>delete</mat-icon>{{ 'assignments.menu.delete' | transloco }}
      </button>
    </mat-menu>
  `,
  styles: ':host { display: flex; flex: none; align-items: center } small { display: block; font-weight: 500 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AssignmentMenu {
  readonly assignment = input.required<Assignment>();
  /** It, or the class's list of assignments, is no longer as it was. */
  readonly changed = output();
  readonly deleted = output();

  private readonly api = inject(AssignmentsApi);
  private readonly assigner = inject(Assigner);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly dates = inject(LocalDatePipe);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly nextWeekOf = nextWeekOf;

  protected repeat(): void {
    this.submission.send(this.api.repeat(this.assignment().id), ({ opensOn, dueOn }) => {
      const [from, to] = [opensOn, dueOn].map((day) => this.dates.transform(day, 'shortDay'));
      this.notifier.show('assignments.repeated', { from, to });
      this.changed.emit();
    });
  }

  protected async setAnother(): Promise<void> {
    const { classId, game, setId, skills, goal, adapts, pupilIds } = this.assignment();
    const prefill = { classId, game, setId, skills, goal, adapts, pupilIds, ...nextWeekOf(this.assignment()) };
    if ((await this.assigner.assign(prefill)).length > 0) this.changed.emit();
  }

  protected async edit(): Promise<void> {
    if (await this.assigner.edit(this.assignment())) this.changed.emit();
  }

  protected delete(): void {
    const { id, title } = this.assignment();
    this.confirmer
      .ask({
        title: 'assignments.delete.question',
        message: 'assignments.delete.effect',
        confirm: 'common.delete',
        values: { title },
        destructive: true,
      })
      .pipe(filter(Boolean))
      .subscribe(() => this.submission.send(this.api.delete(id), () => this.deleted.emit()));
  }
}
