import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The school bell, with a cape and a pencil. It is one `em` tall. */
@Component({
  selector: 'tf-hero',
  template: `
    <svg viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
      <path d="M38 40Q14 52 3 84q13-5 22 1 8-7 20-3z" fill="#e8384f" />
      <path d="M38 80v14h-7M57 80v14h8" fill="none" stroke="#3b2a12" stroke-width="6" />
      <circle cx="47" cy="14" r="6" fill="none" stroke="#c98a06" stroke-width="4" />
      <path d="M47 18c-17 0-23 14-23 30 0 14-3 20-8 26h62c-5-6-8-12-8-26 0-16-6-30-23-30z" fill="#ffc93c" />
      <path d="M31 36q3-9 11-12" fill="none" stroke="#fff3c2" stroke-width="3.5" />
      <rect x="13" y="71" width="68" height="11" rx="5.5" fill="#e9a20f" />
      <g transform="rotate(22 83 58)">
        <path d="M78 20h10v42H78z" fill="#52c2ff" />
        <path d="M78 20l5-13 5 13z" fill="#ffe3b8" />
        <path d="M81 12l2-5 2 5z" fill="#0b1038" />
        <rect x="78" y="62" width="10" height="8" rx="2" fill="#ff8fb8" />
      </g>
      <path d="M69 58q6 3 13-3" fill="none" stroke="#3b2a12" stroke-width="5.5" />
      <g fill="none" stroke="#3b2a12" stroke-width="3">
        @if (mood() === 'hurt') {
          <path d="M39 41l7 4-7 4M63 41l-7 4 7 4M45 61q6-6 12 0" />
        } @else if (mood() === 'glad') {
          <path d="M38 47q4-7 8 0M55 47q4-7 8 0" />
          <path d="M43 55h16q-1 10-8 10t-8-10z" fill="#a3261f" />
        } @else {
          <path d="M43 43v5M59 43v5" stroke-width="6.5" />
          <path d="M38 35l8 2M64 35l-8 2M45 58q7 6 13-1" />
        }
      </g>
    </svg>
  `,
  styles: ':host, svg { display: block; width: 1em; height: 1em }',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Hero {
  readonly mood = input<'ready' | 'hurt' | 'glad'>('ready');
}
