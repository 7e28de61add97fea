import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon, type IconName } from '@teneffus/ui';
import type { HOST_TEXTS } from './texts';

export type NoticeKind = keyof (typeof HOST_TEXTS)['tr']['host']['notice'];

const ICONS: Record<NoticeKind, IconName> = {
  connecting: 'clock',
  loading: 'clock',
  unreachable: 'warning',
  notLoaded: 'warning',
  noKey: 'lock',
  gone: 'flag',
  dropped: 'warning',
  over: 'flag',
  host: 'pause',
  interrupted: 'check',
  database: 'clock',
};

/** Says why there is no game to see. Its content is what the host can do about it. */
@Component({
  selector: 'tf-host-notice',
  imports: [Icon, TranslocoPipe],
  template: `
    <div role="alert" [class.patient]="kind() === 'connecting' || kind() === 'loading'">
      <span><tf-icon [name]="icon()" /></span>
      <h1>{{ 'host.notice.' + kind() + '.title' | transloco }}</h1>
      <p>{{ 'host.notice.' + kind() + '.lead' | transloco }}</p>
    </div>
    <footer><ng-content /></footer>
  `,
  styles: `
    @use 'screens';

    :host,
    div {
      display: grid;
      place-content: center;
      justify-items: center;
      gap: 0.7em;
    }
    :host {
      padding: 1rem;
      font-size: 2.2rem;
      text-align: center;

      @include screens.upright {
        font-size: 1.4rem;
      }
    }
    // Most waits are over before anybody could read about them.
    .patient {
      animation: tf-rise 300ms 600ms backwards;
    }
    span {
      display: flex;
      padding: 0.4em;
      border-radius: 50%;
      background: var(--tf-gold);
      color: var(--tf-night);
      font-size: 2.2em;
      animation: tf-pop 400ms var(--tf-spring);
    }
    h1 {
      font-size: 2em;
      font-weight: 900;
      line-height: 1.1;
    }
    p {
      max-width: 28em;
      color: var(--tf-mist);
      font-weight: 700;
    }
    footer {
      margin-top: 0.6em;
    }
  `,
  host: { '[attr.data-kind]': 'kind()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostNotice {
  readonly kind = input.required<NoticeKind>();

  protected readonly icon = computed(() => ICONS[this.kind()]);
}
