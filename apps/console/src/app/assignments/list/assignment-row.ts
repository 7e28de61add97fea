import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { AssignmentSummary } from '@teneffus/contracts';
import { AssignmentFacts } from '../assignment-facts';
import { GAME_ICONS } from '../game-icons';
import { ShareBar } from '../share-bar';

/** What it contains stands at its end. */
@Component({
  selector: 'tf-assignment-row',
  imports: [AssignmentFacts, MatIcon, RouterLink, ShareBar, TranslocoPipe],
  template: `
    @let shown = assignment();
    <a [routerLink]="shown.id">
      <mat-icon class="tf-game-icon">{{ icons[shown.game] }}</mat-icon>
      <div>
        <h2>{{ shown.title }}</h2>
        <tf-assignment-facts [assignment]="shown" />
      </div>
    </a>
    @if (shown.isOpen) {
      <div class="progress">
        <strong>{{ 'assignments.list.finished' | transloco: shown }}</strong>
        <tf-share-bar [total]="shown.pupilCount" [done]="shown.finishedCount" [begun]="shown.startedCount" />
        @if (shown.pupilCount - shown.startedCount; as count) {
          <small class="tf-muted">{{ 'assignments.list.notStarted' | transloco: { count } }}</small>
        }
      </div>
    }
    <ng-content />
  `,
  styles: `
    :host(.tf-card) {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: end;
      gap: 10px 16px;
      padding: 14px 8px 14px 16px;
    }
    a {
      display: flex;
      flex: 100 1 420px;
      align-items: center;
      gap: 14px;
      color: inherit;
      text-decoration: none;
      overflow-wrap: anywhere;
    }
    a:hover h2 {
      text-decoration: underline;
    }
    h2 {
      margin-bottom: 2px;
      font-size: 18px;
    }
    .progress {
      display: grid;
      flex: 1 0 140px;
      gap: 2px;
      font-size: 15px;
      @media (min-width: 900px) {
        flex-basis: 200px;
      }
    }
  `,
  host: { class: 'tf-card', role: 'listitem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AssignmentRow {
  readonly assignment = input.required<AssignmentSummary>();
  protected readonly icons = GAME_ICONS;
}
