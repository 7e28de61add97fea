import { ChangeDetectionStrategy, Component, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';

/** The pause of a game that waits for her, so that leaving it loses nothing and needs no warning. */
@Component({
  selector: 'tf-word-kept-pause-menu',
  imports: [Icon, TranslocoPipe],
  template: `
    <h2>{{ 'wordBoard.pause.title' | transloco }}</h2>
    <div class="choices">
      <button type="button" class="tf-button gold" (click)="resumed.emit()">
        <tf-icon name="play" /> {{ 'wordBoard.pause.resume' | transloco }}
      </button>
      <button type="button" class="tf-button quiet" (click)="left.emit()">
        <tf-icon name="home" /> {{ 'soloBoard.later' | transloco }}
      </button>
    </div>
  `,
  styleUrl: '../controls/pause-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeptPauseMenu {
  readonly resumed = output();
  readonly left = output();
}
