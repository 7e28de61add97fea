import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Health } from '@teneffus/games/combat';
import { wholePoints } from '../points';

@Component({
  selector: 'tf-health-bar',
  template: `
    <i class="trail" [style.transform]="scale()"></i>
    <i class="fill" [style.transform]="scale()"></i>
    <span>{{ left() }} / {{ full() }}</span>
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      overflow: hidden;
      border: 0.2rem solid var(--tf-night);
      border-radius: 1rem;
      background: #3a3f78;
      font-weight: 900;
      line-height: 1.45;
      text-align: center;
    }
    i {
      position: absolute;
      inset: 0;
      transform-origin: left;
    }
    .trail {
      background: #fff;
      transition: transform 500ms 350ms;
    }
    .fill {
      background: linear-gradient(rgb(255 255 255 / 22%), transparent 60%) var(--fill);
      transition: transform 150ms 120ms;
    }
    span {
      position: relative;
      text-shadow:
        0 0 0.25em var(--tf-night),
        0 0.08em 0 var(--tf-night);
    }
  `,
  host: { role: 'meter', 'aria-valuemin': '0', '[attr.aria-valuenow]': 'left()', '[attr.aria-valuemax]': 'full()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HealthBar {
  readonly health = input.required<Health>();

  protected readonly left = computed(() => wholePoints(this.health().left));
  protected readonly full = computed(() => wholePoints(this.health().full));
  protected readonly scale = computed(() => `scaleX(${this.health().left / this.health().full})`);
}
