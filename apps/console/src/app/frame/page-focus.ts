import { afterNextRender, Directive, DOCUMENT, ElementRef, inject, Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatDialog } from '@angular/material/dialog';
import { NavigationEnd, Router } from '@angular/router';
import { distinctUntilChanged, filter, map, skip } from 'rxjs';

/** On `main`. Gives the focus a place when a navigation or a closed dialog has left it none. */
@Directive({
  selector: '[tfPageFocus]',
  exportAs: 'tfPageFocus',
  host: { tabindex: '-1', '(focusin)': 'lastFocused = $event.target' },
})
export class PageFocus {
  private readonly document = inject(DOCUMENT);
  private readonly main = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly dialog = inject(MatDialog);
  private readonly injector = inject(Injector);

  protected lastFocused: EventTarget | null = null;

  constructor() {
    inject(Router)
      .events.pipe(
        filter((event) => event instanceof NavigationEnd),
        // A filter or a search changes only the query.
        map(({ urlAfterRedirects }) => urlAfterRedirects.split(/[?#]/)[0]),
        distinctUntilChanged(),
        // A page that has just loaded is read from its top.
        skip(1),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.unlessHeld(() => this.focus()));

    // Material returns the focus to the opener, but a menu's item is gone by then.
    this.dialog.afterAllClosed.pipe(skip(1), takeUntilDestroyed()).subscribe(() =>
      this.unlessHeld(() => {
        if (this.lastFocused instanceof HTMLElement) this.lastFocused.focus({ preventScroll: true });
        if (!this.isHeld()) this.focus();
      }),
    );
  }

  /** On the heading, which tells a screen reader where she is. A page that is still loading has none. */
  focus(): void {
    const start = this.main.querySelector('h1') ?? this.main;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }

  private unlessHeld(move: () => void): void {
    afterNextRender(() => this.isHeld() || move(), { injector: this.injector });
  }

  /** By a tab that stays, a field that the page chose, or a dialog. */
  private isHeld(): boolean {
    return this.main.contains(this.document.activeElement) || this.dialog.openDialogs.length > 0;
  }
}
