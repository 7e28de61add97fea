import { afterRenderEffect, Directive, ElementRef, inject, input } from '@angular/core';

/**
 * Takes the focus on appearing: a screen's one main button, so that Enter alone carries on, or what is to be read next.
 * Given a value, it takes it again whenever that changes to anything but `false`.
 */
@Directive({ selector: '[tfAutofocus]' })
export class Autofocus {
  readonly occasion = input<unknown>('', { alias: 'tfAutofocus' });

  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      if (this.occasion() === false) return;
      // A stage that fits its screen must not be scrolled to something that is still sliding in.
      element.focus({ preventScroll: !getComputedStyle(element).getPropertyValue('--tf-is-enlarged') });
    });
  }
}
