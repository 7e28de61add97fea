import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ServerStatus } from '@teneffus/contracts';
import { LocalDatePipe } from '../shared/local-format';

/** So that an admin knows whose lesson a restart would interrupt. */
@Component({
  selector: 'tf-open-rooms',
  imports: [LocalDatePipe, TranslocoPipe],
  template: `
    <h2>{{ 'server.rooms.title' | transloco }}</h2>
    @if (rooms().length > 0) {
      <ul class="tf-rows">
        @for (room of rooms(); track room.id) {
          <li>
            <div class="grows">
              <strong>{{ 'live.name.' + room.mode | transloco }}{{ room.className && ' · ' + room.className }}</strong>
              <small class="tf-muted">
                {{ room.teacher }} ·
                {{ 'server.rooms.last' | transloco: { time: room.lastPlayedAt ?? room.openedAt | localDate: 'time' } }}
              </small>
            </div>
            <span class="tf-tag tf-tone-success">{{
              'server.rooms.players' | transloco: { count: room.playerCount }
            }}</span>
          </li>
        }
      </ul>
    } @else {
      <p class="tf-muted">{{ 'server.rooms.none' | transloco }}</p>
    }
  `,
  styles: ':host { display: grid; gap: 4px }',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenRooms {
  readonly rooms = input.required<ServerStatus['rooms']>();
}
