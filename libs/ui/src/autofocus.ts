import { afterNextRender, Directive, ElementRef, inject } from '@angular/core';

/** For a screen's one main button, so that Enter alone carries on. */
@Directive({ selector: '[tfAutofocus]' })
export class Autofocus {
  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => element.focus({ preventScroll: true }));
  }
}
