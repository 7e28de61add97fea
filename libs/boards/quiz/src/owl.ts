import { ChangeDetectionStrategy, Component, input } from '@angular/core';

export type Mood = 'curious' | 'glad' | 'sorry' | 'asleep';

/** The quiz's host. It is as wide as its box. */
@Component({
  selector: 'tf-owl',
  template: `
    <svg viewBox="0 0 140 132" [class]="mood()">
      <path class="wing left" d="M30 66C12 74 10 98 22 112c12-6 18-24 16-42z" />
      <path class="wing right" d="M110 66c18 8 20 32 8 46-12-6-18-24-16-42z" />
      <path d="M50 120v7m9-7v7m22-7v7m9-7v7" stroke="#ff9e57" stroke-width="9" />
      <path d="M28 20l20 10h44l20-10c4 18 2 26 3 52 1 34-18 50-45 50S24 106 25 72c1-26-1-34 3-52z" fill="#2cc5c0" />
      <ellipse cx="70" cy="100" rx="28" ry="20" fill="#d5fbf1" />
      <path d="M55 97q5 5 10 0m10 0q5 5 10 0M65 107q5 5 10 0" stroke="#2cc5c0" stroke-width="2.5" />
      <circle cx="51" cy="60" r="21" fill="#fff" />
      <circle cx="89" cy="60" r="21" fill="#fff" />
      @switch (mood()) {
        @case ('glad') {
          <path class="line" d="M41 64q10-16 20 0M79 64q10-16 20 0" />
        }
        @case ('asleep') {
          <path class="line" d="M41 60q10 10 20 0M79 60q10 10 20 0" />
        }
        @default {
          <g class="eyes">
            <path class="pupils" d="M52 61h.1M88 61h.1" />
            <path d="M55 57h.1M91 57h.1" stroke="#fff" stroke-width="7" />
          </g>
        }
      }
      @if (mood() === 'sorry') {
        <path class="line" d="M38 47l18-6M102 47l-18-6" />
      }
      <path d="M63 73h14l-7 11z" fill="#ff9e57" stroke="#ff9e57" stroke-width="4" />
      <path d="M52 22h36v11q-18 6-36 0z" fill="#232a8a" />
      <path d="M70 5l34 12-34 12-34-12z" fill="#0b1038" stroke="#ffc93c" stroke-width="1.5" />
      <path d="M70 17l27 3v13" stroke="#ffc93c" stroke-width="3" />
    </svg>
  `,
  styles: `
    :host,
    svg {
      display: block;
    }
    svg {
      overflow: visible;
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
      transform-origin: 50% 100%;
      transition: transform 300ms;
    }
    .line,
    .pupils {
      stroke: var(--tf-night);
      stroke-width: 5;
    }
    .pupils {
      stroke-width: 22;
    }
    .wing {
      fill: #189a9f;
      transition: transform 300ms var(--tf-spring);
    }
    .left {
      transform-origin: 34px 72px;
    }
    .right {
      transform-origin: 106px 72px;
    }
    .curious .eyes {
      transform: translateX(-3px);
    }
    .sorry {
      transform: rotate(-6deg);
    }
    .glad {
      animation: hop 420ms ease-out 2;

      .left {
        transform: rotate(105deg);
      }
      .right {
        transform: rotate(-105deg);
      }
    }
    @keyframes hop {
      40% {
        transform: translateY(-12%);
      }
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Owl {
  readonly mood = input<Mood>('curious');
}
