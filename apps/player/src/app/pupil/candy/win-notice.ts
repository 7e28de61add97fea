import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LocalRun } from '@teneffus/client/run';
import { ScoreOutbox } from '@teneffus/client/saving';
import type { PupilAssignment } from '@teneffus/contracts';
import type { Match3Types } from '@teneffus/games/match3';
import { Icon, type IconName } from '@teneffus/ui';
import { HomeLink } from '../home-link';

const ICONS: Partial<Record<string, IconName>> = { stored: 'check', refused: 'warning' };

/** Beside a won level: whether her stars have reached the server, and what her assignment still needs. */
@Component({
  selector: 'tf-win-notice',
  imports: [HomeLink, Icon, TranslocoPipe],
  template: `
    <p role="status" [class]="status()">
      <tf-icon [name]="icons[status()] ?? 'clock'" /> {{ 'pupilCandy.saving.' + status() | transloco }}
    </p>
    @if (status() === 'stored' && assignment(); as work) {
      @if (work.progress.finishedAt) {
        <h3>🏅 {{ 'pupilCandy.finished' | transloco }}</h3>
      } @else {
        <h3>{{ 'pupilCandy.toGo' | transloco: { count: work.goal.count - work.progress.done } }}</h3>
        <p>{{ 'pupilCandy.countsOnce' | transloco }}</p>
      }
    }
    <tf-home-link />
  `,
  styles: `
    @use 'sweet';

    :host {
      display: grid;
      align-content: center;
      gap: 1.2rem;
      font-size: sweet.text(15px, 1.6rem);
      font-weight: 800;
      text-align: center;
    }
    tf-icon {
      vertical-align: -0.2em;
    }
    .stored {
      color: var(--tf-green);
    }
    h3 {
      margin: 0;
      color: var(--tf-gold);
      font-size: 1.5em;
      font-weight: 900;
      line-height: 1.15;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WinNotice {
  readonly assignment = input.required<PupilAssignment | undefined>();

  private readonly run = inject<LocalRun<Match3Types>>(LocalRun);
  private readonly outbox = inject(ScoreOutbox);

  protected readonly icons = ICONS;
  protected readonly status = computed(() => this.outbox.rankingOf(this.run.hosted()?.id ?? '')?.status ?? 'sending');
}
