import {
  ChangeDetectionStrategy,
  Component,
  effect,
  ElementRef,
  inject,
  input,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import { noticeUpgrade } from '@teneffus/client';
import type Temml from 'temml';

const temml = signal<typeof Temml | null>(null);

/** Most sets have no maths, so its renderer is fetched at the first formula, or ahead of it by a game that has one. */
export async function loadMaths(): Promise<void> {
  // Without the network, formulas stay readable as TeX.
  temml.set((await import('temml').catch(noticeUpgrade).catch(() => null))?.default ?? temml());
}

@Component({
  selector: 'tf-formula',
  template: '',
  styleUrl: './formula.scss',
  // Temml makes the elements, so Angular cannot mark them as this component's.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Formula {
  readonly tex = input.required<string>();

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    if (!temml()) void loadMaths();
    effect(() => {
      host.textContent = this.tex();
      try {
        temml()?.render(forSchool(this.tex()), host, { throwOnError: true, maxSize: [10, 200], maxExpand: 200 });
      } catch {
        host.textContent = this.tex();
      }
    });
  }
}

/** Fractions at full size, a decimal comma with no gap after it, and a `%` that is a percentage and no comment. */
function forSchool(tex: string): string {
  return `\\displaystyle ${tex.replace(/(?<=\d),(?=\d)/g, '{,}').replace(/(?<!\\)%/g, '\\%')}`;
}
