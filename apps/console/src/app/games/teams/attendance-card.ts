import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatChipsModule } from '@angular/material/chips';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { Attendance } from './attendance';

/** Her classes, and the chosen one's pupils, to tap those who are absent. */
@Component({
  selector: 'tf-attendance-card',
  imports: [ErrorState, LoadingState, MatButton, MatChipsModule, MatIcon, RouterLink, TranslocoPipe],
  template: `
    @let classes = attendance.classes.value();
    <h2 id="class-list">{{ 'games.teams.whoPlays' | transloco }}</h2>
    @if (attendance.classes.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="attendance.classes.reload()" />
    } @else if (classes?.length === 0) {
      <p class="tf-muted">{{ 'games.teams.noClasses' | transloco }}</p>
      <a matButton="tonal" routerLink="/classes">{{ 'games.teams.addClass' | transloco }}</a>
    } @else if (classes) {
      <mat-chip-listbox
        aria-labelledby="class-list"
        [value]="attendance.chosen()?.id"
        (change)="attendance.classId.set($event.value ?? null)"
      >
        @for (schoolClass of classes; track schoolClass.id) {
          <mat-chip-option [value]="schoolClass.id">{{ schoolClass.name }}</mat-chip-option>
        }
      </mat-chip-listbox>

      @if (!attendance.chosen()) {
        <p class="tf-muted">{{ hint() }}</p>
      } @else if (attendance.list.failure(); as failure) {
        <tf-error-state [failure]="failure" (retry)="attendance.list.reload()" />
      } @else if (attendance.pupils(); as pupils) {
        <p class="tf-muted" role="status">
          {{
            (pupils.length > 0 ? 'games.teams.tapAbsent' : 'games.teams.noPupils')
              | transloco: { present: attendance.presentIds().length, count: pupils.length }
          }}
        </p>
        <div>
          @for (pupil of pupils; track pupil.id) {
            @let isAbsent = attendance.absentIds().includes(pupil.id);
            <button
              type="button"
              class="pupil"
              role="checkbox"
              [attr.aria-checked]="!isAbsent"
              (click)="attendance.toggle(pupil.id)"
            >
              <mat-icon>{{ isAbsent ? 'person_off' : 'check' }}</mat-icon>
              <span>{{ pupil.name }}</span>
              <small class="tf-muted">{{ pupil.number }}</small>
            </button>
          }
        </div>
      } @else {
        <tf-loading-state />
      }
    } @else {
      <tf-loading-state />
    }
  `,
  styleUrl: './_pupil-button.scss',
  styles: `
    :host {
      display: grid;
      gap: 8px;
    }
    p {
      font-size: 14px;
    }
    a {
      justify-self: start;
    }
    div {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 185px), 1fr));
      gap: 6px;
    }
    mat-icon {
      color: var(--mat-sys-primary);
    }
    button.pupil[aria-checked='false'] {
      border-style: dashed;
      background: var(--mat-sys-surface-container-high);

      span {
        text-decoration: line-through;
      }
      mat-icon {
        color: var(--mat-sys-error);
      }
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AttendanceCard {
  /** What picking a class is good for. */
  readonly hint = input.required<string>();

  protected readonly attendance = inject(Attendance);
}
