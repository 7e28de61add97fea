import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import type { Flash } from './flashes';

@Component({
  selector: 'tf-flash-layer',
  template: `
    @for (flash of flashes(); track flash) {
      <i
        [class]="flash.kind"
        [style.left.em]="flash.x"
        [style.top.em]="flash.y"
        [style.--size]="flash.size"
        [style.--turn.rad]="flash.turn"
        [style.--hue]="flash.hue"
        (animationend)="remove(flash)"
      >
        @if (flash.text) {
          <small>{{ flash.note }}</small>
          <b>{{ flash.text }}</b>
        }
      </i>
    }
  `,
  styleUrl: './flash-layer.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlashLayer {
  protected readonly flashes = signal<Flash[]>([]);

  show(fresh: Flash[]): void {
    // With no animation, nothing would ever take them away.
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.flashes.update((shown) => [...shown, ...fresh]);
  }

  protected remove(flash: Flash): void {
    this.flashes.update((shown) => shown.filter((other) => other !== flash));
  }
}
