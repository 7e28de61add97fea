import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { TranslocoPipe } from '@jsverse/transloco';
import { TeamEmblem } from '@teneffus/ui/teams';
import { Attendance } from './attendance';
import { TeamDraw } from './team-draw';

/** One drawn team. A tap on a pupil offers the other teams. */
@Component({
  selector: 'tf-team-members',
  imports: [MatIcon, MatMenuModule, TeamEmblem, TranslocoPipe],
  template: `
    <small class="tf-muted">{{ 'games.teams.size' | transloco: { count: members().length } }}</small>
    @for (pupil of members(); track pupil.id) {
      <button
        type="button"
        class="pupil"
        [disabled]="teamNames().length < 2"
        [matMenuTriggerFor]="others"
        [matMenuTriggerData]="pupil"
      >
        <span>{{ pupil.name }}</span>
        <mat-icon class="tf-muted">swap_horiz</mat-icon>
      </button>
    }
    <mat-menu #others>
      <ng-template matMenuContent let-id="id">
        @for (name of teamNames(); track $index) {
          @if ($index !== seat()) {
            <button mat-menu-item (click)="draw.move(id, $index)">
              <tf-team-emblem [seat]="$index" /> {{ 'games.teams.moveTo' | transloco: { name } }}
            </button>
          }
        }
      </ng-template>
    </mat-menu>
  `,
  styleUrl: './_pupil-button.scss',
  styles: ':host { display: grid; gap: 4px; margin-top: 4px } tf-team-emblem { vertical-align: middle }',
  host: { role: 'group', '[attr.aria-label]': 'teamNames()[seat()]' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamMembers {
  readonly seat = input.required<number>();
  readonly teamNames = input.required<readonly string[]>();

  private readonly pupils = inject(Attendance).pupils;
  protected readonly draw = inject(TeamDraw);
  protected readonly members = computed(() =>
    (this.pupils() ?? []).filter(({ id }) => this.draw.teams.value()?.[this.seat()]?.includes(id)),
  );
}
