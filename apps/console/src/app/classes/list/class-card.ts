import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassSummary } from '@teneffus/contracts';
import { LocalDatePipe } from '../../shared/local-format';

@Component({
  selector: 'tf-class-card',
  imports: [LocalDatePipe, MatIcon, RouterLink, TranslocoPipe],
  template: `
    @let item = schoolClass();
    <a class="tf-card" [class.archived]="item.isArchived" [routerLink]="['/classes', item.id]">
      <span class="emblem"
        ><mat-icon>{{ item.isArchived ? 'inventory_2' : 'school' }}</mat-icon></span
      >
      <span class="words">
        <strong>{{ item.name }}</strong>
        <span>{{ 'classes.pupilCount' | transloco: { count: item.pupilCount } }}</span>
        @if (item.archivedAt; as date) {
          <small class="tf-muted">{{ 'classes.archive.since' | transloco: { date: date | localDate } }}</small>
        } @else if (item.teachers.length > 1) {
          <small class="tf-muted">{{ 'classes.sharing.count' | transloco: { count: item.teachers.length } }}</small>
        }
      </span>
      <mat-icon class="tf-muted">chevron_right</mat-icon>
    </a>
  `,
  styles: `
    a.tf-card {
      display: flex;
      align-items: center;
      gap: 16px;
      height: 100%;
      padding: 18px 12px 18px 18px;
      color: inherit;
      text-decoration: none;

      &:hover {
        border-color: var(--mat-sys-primary);
      }
    }
    .emblem {
      display: grid;
      padding: 16px;
      border-radius: 16px;
      background: var(--mat-sys-primary-container);
      color: var(--mat-sys-primary);
    }
    .archived .emblem {
      background: var(--mat-sys-surface-container);
      color: var(--mat-sys-on-surface-variant);
    }
    .words {
      display: grid;
      flex: 1;
      overflow-wrap: anywhere;
    }
    strong {
      font-size: 22px;
      font-weight: 800;
      line-height: 1.25;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassCard {
  readonly schoolClass = input.required<ClassSummary>();
}
