import { afterRenderEffect, ChangeDetectionStrategy, Component, ElementRef, input, viewChild } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { hostSize } from './element-size';

const SHRINK_STEP = 0.92;
const SMALLEST_SCALE = 0.25;

/** Centres a text in its box, at the box's font size or as much smaller as it takes to fit. */
@Component({
  selector: 'tf-fit-text',
  template: '<p #paragraph>{{ text() }}</p>',
  styles: `
    :host {
      display: flex;
      align-items: center;
      justify-content: center;
      contain: size;
    }
    p {
      max-width: 100%;
      margin: 0;
      overflow-wrap: break-word;
      text-align: center;
      white-space: pre-line;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FitText {
  readonly text = input.required<string>();

  private readonly paragraph = viewChild.required<ElementRef<HTMLElement>>('paragraph');
  private readonly box = hostSize();
  // Letters such as Ş come in a font file of their own, which may arrive after the text was fitted.
  private readonly fontLoad = toSignal(fromEvent(document.fonts, 'loadingdone'));

  constructor() {
    afterRenderEffect(() => {
      this.text();
      this.fontLoad();
      const { height } = this.box();
      const { nativeElement } = this.paragraph();
      for (let scale = 1; scale > SMALLEST_SCALE; scale *= SHRINK_STEP) {
        nativeElement.style.fontSize = `${scale}em`;
        if (height === 0 || nativeElement.offsetHeight <= height) break;
      }
    });
  }
}
