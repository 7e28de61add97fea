import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A bar for figures that stand beside it in words. `begun` includes `done`. */
@Component({
  selector: 'tf-share-bar',
  template: `
    <span class="begun" [style.transform]="scaled(begun())"></span>
    <span class="done" [style.transform]="scaled(done())"></span>
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      height: 8px;
      overflow: hidden;
      border-radius: 4px;
      background: rgb(25 28 56 / 10%);
    }
    span {
      position: absolute;
      inset: 0;
      background: var(--mat-sys-primary);
      transform-origin: left;
      @media (prefers-reduced-motion: no-preference) {
        transition: transform 400ms;
      }
    }
    .begun {
      opacity: 0.3;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareBar {
  readonly total = input.required<number>();
  readonly done = input.required<number>();
  readonly begun = input(0);

  protected scaled(count: number): string {
    return `scaleX(${count / (this.total() || 1)})`;
  }
}
