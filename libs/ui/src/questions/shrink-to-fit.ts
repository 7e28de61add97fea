import { DestroyRef, Directive, ElementRef, inject } from '@angular/core';

const SHRINK_STEP = 0.92;
const SMALLEST_PX = 13;

/**
 * Lowers `--fit` from 1 until the content no longer overflows the host. The content multiplies its font size by it.
 * A pupil's larger text multiplies it again, by `--tf-text-scale`, which so raises the smallest size too.
 * What does not fit at the smallest size is left to scroll.
 */
@Directive({ selector: '[tfShrinkToFit]' })
export class ShrinkToFit {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    let frame = 0;
    // A change of size from inside a ResizeObserver is reported as an error.
    const fitSoon = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.fit());
    };
    const sizes = new ResizeObserver(fitSoon);
    const content = new MutationObserver(() => this.fit());
    sizes.observe(this.host);
    content.observe(this.host, { subtree: true, childList: true, characterData: true });
    // Letters such as Ş come in a font file of their own, which may arrive after the text was fitted.
    document.fonts.addEventListener('loadingdone', fitSoon);

    inject(DestroyRef).onDestroy(() => {
      cancelAnimationFrame(frame);
      sizes.disconnect();
      content.disconnect();
      document.fonts.removeEventListener('loadingdone', fitSoon);
    });
  }

  private fit(): void {
    const { host } = this;
    const fullPx = parseFloat(getComputedStyle(host).fontSize);
    const overflows = () => host.scrollHeight > host.clientHeight + 1 || host.scrollWidth > host.clientWidth + 1;
    let scale = 1;
    do {
      host.style.setProperty('--fit', String(scale));
      scale *= SHRINK_STEP;
    } while (scale * fullPx >= SMALLEST_PX && overflows());
    // A keyboard can scroll only what takes the focus.
    if (overflows()) host.tabIndex = 0;
  }
}
