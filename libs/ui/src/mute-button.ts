import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from './icon';
import { Sound } from './sound';

@Component({
  selector: 'tf-mute-button',
  imports: [Icon, TranslocoPipe],
  template: `
    <button
      type="button"
      class="tf-round"
      [attr.aria-label]="(sound.isMuted() ? 'ui.unmute' : 'ui.mute') | transloco"
      (click)="sound.toggleMute()"
    >
      <tf-icon [name]="sound.isMuted() ? 'muted' : 'sound'" />
    </button>
  `,
  styles: ':host { display: flex; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MuteButton {
  protected readonly sound = inject(Sound);
}
