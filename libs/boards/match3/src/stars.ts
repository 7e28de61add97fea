import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';

@Component({
  selector: 'tf-stars',
  imports: [Icon, TranslocoPipe],
  template: `
    <span role="img" [attr.aria-label]="'candy.stars' | transloco: { count: count() }">
      @for (star of [1, 2, 3]; track star) {
        <tf-icon name="star" [class.won]="star <= count()" [style.animation-delay.ms]="star * staggerMs()" />
      }
    </span>
  `,
  styles: `
    span {
      display: flex;
      justify-content: center;
    }
    tf-icon {
      --tf-icon-fill: rgb(255 255 255 / 16%);
      color: transparent;
    }
    tf-icon:nth-child(2) {
      margin-top: -0.16em;
    }
    .won {
      --tf-icon-fill: var(--tf-gold);
      color: #ffe9a3;
      animation: fill 500ms var(--tf-spring) backwards;
    }
    @keyframes fill {
      from {
        opacity: 0;
        transform: scale(2.2) rotate(-70deg);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Stars {
  readonly count = input.required<number>();
  readonly staggerMs = input(0);
}
