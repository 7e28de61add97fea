import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RoomSummary } from '@teneffus/contracts';
import { RowCode } from '../../games/row-code';
import { StatusTag } from '../../games/status-tag';
import { LocalDatePipe } from '../../shared/local-format';
import { ModeArt } from '../mode-art';

@Component({
  selector: 'tf-room-row',
  imports: [LocalDatePipe, ModeArt, StatusTag, RouterLink, RowCode, TranslocoPipe],
  template: `
    @let shown = room();
    <a class="tf-card" [routerLink]="shown.id">
      <tf-mode-art [mode]="shown.mode" />
      <div>
        <h3>{{ shown.title || ('games.battle.arithmetic' | transloco) }}</h3>
        <p class="tf-muted">
          <tf-status-tag [status]="shown.status" />
          {{ 'live.name.' + shown.mode | transloco }} ·
          @if (shown.className) {
            <strong>{{ shown.className }}</strong> ·
          }
          @if (shown.playerCount > 0) {
            {{ 'live.playerCount' | transloco: { count: shown.playerCount } }} ·
          }
          {{ shown.lastPlayedAt ?? shown.createdAt | localDate: 'dateTime' }}
        </p>
      </div>
      @if (shown.pin; as pin) {
        <tf-row-code [label]="'live.pin' | transloco" [code]="pin" />
      }
    </a>
  `,
  styles: `
    a {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px 16px;
      padding: 12px 20px 12px 12px;
      color: inherit;
      text-decoration: none;
      overflow-wrap: anywhere;
    }
    a:hover {
      border-color: var(--mat-sys-primary);
    }
    tf-mode-art {
      width: 100px;
      height: 56px;
      border-radius: 12px;
    }
    div {
      flex: 1 1 170px;
    }
    h3 {
      margin-bottom: 4px;
      font-size: 18px;
    }
    tf-status-tag {
      margin-right: 8px;
    }
  `,
  host: { role: 'listitem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomRow {
  readonly room = input.required<RoomSummary>();
}
