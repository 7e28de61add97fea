import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import { Icon, ScreenButtons } from '@teneffus/ui';
import { Hosting } from './hosting';
import { waysIn } from './ways-in';

/** The host's buttons. One that does not apply just now keeps its place and the focus, so none is ever `disabled`. */
@Component({
  selector: 'tf-control-bar',
  imports: [Icon, RouterLink, ScreenButtons, TranslocoPipe],
  templateUrl: './control-bar.html',
  styleUrl: './control-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ControlBar {
  protected readonly live = inject(LiveRoom);
  protected readonly hosting = inject(Hosting);
  protected readonly ways = waysIn();
}
