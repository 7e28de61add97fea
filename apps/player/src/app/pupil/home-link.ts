import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';

/** Its route provides `PLAY_TEXTS`. */
@Component({
  selector: 'tf-home-link',
  imports: [Icon, RouterLink, TranslocoPipe],
  template: `<a class="tf-button" routerLink="/me"><tf-icon name="home" /> {{ 'play.home' | transloco }}</a>`,
  styles: ':host { display: grid }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomeLink {}
