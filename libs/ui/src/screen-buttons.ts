import { ChangeDetectionStrategy, Component, DOCUMENT, inject, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from './icon';
import { MuteButton } from './mute-button';

/** Mute and full screen. */
@Component({
  selector: 'tf-screen-buttons',
  imports: [Icon, MuteButton, TranslocoPipe],
  template: `
    <tf-mute-button />
    @if (document.fullscreenEnabled) {
      <button
        type="button"
        class="tf-round"
        [attr.aria-label]="(isFullScreen() ? 'ui.leaveFullScreen' : 'ui.fullScreen') | transloco"
        (click)="toggleFullScreen()"
      >
        <tf-icon [name]="isFullScreen() ? 'shrink' : 'expand'" />
      </button>
    }
  `,
  styles: ':host { display: flex; gap: 0.6rem; }',
  host: { '(document:fullscreenchange)': 'isFullScreen.set(!!document.fullscreenElement)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScreenButtons {
  protected readonly document = inject(DOCUMENT);
  protected readonly isFullScreen = signal(!!this.document.fullscreenElement);

  protected toggleFullScreen(): void {
    void (this.isFullScreen() ? this.document.exitFullscreen() : this.document.documentElement.requestFullscreen());
  }
}
