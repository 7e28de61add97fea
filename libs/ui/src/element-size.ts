import { DestroyRef, ElementRef, inject, signal, type Signal } from '@angular/core';

export interface Size {
  width: number;
  height: number;
}

/** The content box of the component or directive that calls this. It is 0 by 0 until the first layout. */
export function hostSize(): Signal<Size> {
  const size = signal<Size>({ width: 0, height: 0 });
  const observer = new ResizeObserver(([entry]) => {
    if (entry) size.set({ width: entry.contentRect.width, height: entry.contentRect.height });
  });
  observer.observe(inject<ElementRef<Element>>(ElementRef).nativeElement);
  inject(DestroyRef).onDestroy(() => observer.disconnect());
  return size.asReadonly();
}
