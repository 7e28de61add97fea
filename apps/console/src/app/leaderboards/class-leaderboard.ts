import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatSelectModule } from '@angular/material/select';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassLeaderboard as Leaderboard, ClassSummary } from '@teneffus/contracts';
import { map, of, switchMap, type Observable } from 'rxjs';
import { ClassesApi, classPath } from '../classes/classes-api';
import { Loaded, Submission } from '../core/remote';
import { EmptyState } from '../shared/empty-state';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { Notifier } from '../shared/notifier';

type Found = Leaderboard & { classes: ClassSummary[]; shown?: ClassSummary };

@Component({
  selector: 'tf-class-leaderboard',
  imports: [EmptyState, ErrorState, LoadingState, MatButton, MatSelectModule, RouterLink, TranslocoPipe],
  templateUrl: './class-leaderboard.html',
  styles: `
    .boards {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
      gap: 24px;
      margin-top: 16px;
    }
    h2 {
      margin-bottom: 8px;
    }
    .rank {
      min-width: 28px;
      color: var(--mat-sys-primary);
      font-size: 20px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassLeaderboard {
  private readonly http = inject(HttpClient);
  private readonly classes = inject(ClassesApi);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly classId = signal('');
  protected readonly loaded = new Loaded(this.classId, (classId) =>
    this.classes.all().pipe(switchMap((classes) => this.boardsOf(classes, classId))),
  );

  protected toggle({ id, showsLeaderboard }: ClassSummary): void {
    this.submission.send(this.classes.update(id, { showsLeaderboard: !showsLeaderboard }), () => this.loaded.reload());
  }

  private boardsOf(classes: ClassSummary[], classId: string): Observable<Found> {
    const shown = classes.find(({ id }) => id === classId) ?? classes[0];
    if (!shown) return of({ classes, boards: [] });
    return this.http
      .get<Leaderboard>(`${classPath(shown.id)}/leaderboard`)
      .pipe(map(({ boards }) => ({ classes, shown, boards })));
  }
}
