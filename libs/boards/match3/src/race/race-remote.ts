import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RemoteView } from '@teneffus/games/match3/race';
import { useTexts } from '@teneffus/ui/i18n';
import { Avatar, LiveWords } from '@teneffus/ui/live';
import { named } from './named-lanes';
import { RaceClock } from './race-clock';
import { RACE_TEXTS } from './texts';

/** For the teacher's own device: everybody's score, and who is still playing. */
@Component({
  selector: 'tf-race-remote',
  imports: [Avatar, RaceClock, TranslocoPipe],
  template: `
    @let race = view();
    @if (race.phase === 'over') {
      <h2>{{ 'race.over' | transloco }}</h2>
    } @else if (race.phase === 'finish') {
      <p role="status">
        {{
          (race.playing.length > 0 ? 'race.waitingFor' : 'race.lastMoves') | transloco: { count: race.playing.length }
        }}
      </p>
    } @else {
      <tf-race-clock [startsAtMs]="race.startsAtMs" [endsAtMs]="race.endsAtMs" [clockMs]="clockMs()" />
    }
    <ol tabindex="0" [attr.aria-label]="'race.place' | transloco">
      @for (row of rows(); track row.seat) {
        <li data-testid="racer">
          <b>{{ row.score > 0 ? row.rank : '–' }}</b>
          <tf-avatar [seat]="row.seat" />
          <span>{{ row.name }}</span>
          @if (row.isPlaying) {
            <small>{{ 'race.movesLeft' | transloco: { count: row.movesLeft } }}</small>
          }
          <strong>{{ words.number(row.score) }}</strong>
        </li>
      }
    </ol>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 40em);
      justify-content: center;
      gap: 0.6em;
      min-height: 0;
      padding: 0.7em;
      font-size: max(16px, 1.4rem);
      font-weight: 800;
      text-align: center;
    }
    tf-race-clock {
      font-size: 2.4em;
    }
    ol {
      margin: 0;
      padding: 0;
      overflow-y: auto;
    }
    li {
      display: flex;
      align-items: center;
      gap: 0.5em;
      margin-bottom: 0.25em;
      padding: 0.35em 0.6em;
      border-radius: 0.7em;
      background: #35125f;
    }
    b {
      min-width: 1.4em;
    }
    span {
      flex: 1;
      overflow: hidden;
      text-align: start;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    small {
      padding: 0.1em 0.5em;
      border-radius: 1em;
      background: var(--tf-green);
      color: var(--tf-night);
    }
    strong {
      min-width: 3.4em;
      color: var(--tf-gold);
      text-align: end;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceRemote {
  readonly view = input.required<RemoteView>();
  /** By seat. */
  readonly names = input.required<readonly string[]>();
  readonly clockMs = input.required<number>();

  protected readonly words = inject(LiveWords);
  /** At the finish, those whom the race waits for come first. */
  protected readonly rows = computed(() => {
    const { lanes, phase, playing } = this.view();
    const seats = new Set(playing);
    const rows = named(lanes, this.names()).map((lane) => ({ ...lane, isPlaying: seats.has(lane.seat) }));
    return phase === 'finish' ? rows.sort((a, b) => Number(b.isPlaying) - Number(a.isPlaying)) : rows;
  });

  constructor() {
    useTexts(RACE_TEXTS);
  }
}
