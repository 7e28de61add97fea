import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  DOCUMENT,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { ElementRef } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';
import { Hosting } from './hosting';
import { RefusalToast } from './refusal-toast';

/** A dialog over the game, which goes on behind it. */
@Component({
  selector: 'tf-host-sheet',
  imports: [Icon, RefusalToast, TranslocoPipe],
  template: `
    <dialog #dialog class="tf-panel" aria-labelledby="sheet-heading" (close)="hosting.sheet.set(null)">
      <header>
        <h1 id="sheet-heading">{{ heading() }}</h1>
        <button
          type="button"
          class="tf-round"
          data-testid="sheet-close"
          [attr.aria-label]="'host.close' | transloco"
          (click)="hosting.sheet.set(null)"
        >
          <tf-icon name="cross" />
        </button>
      </header>
      <ng-content />
      <tf-refusal-toast />
    </dialog>
  `,
  styles: `
    @use 'screens';

    dialog[open] {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      width: 94rem;
      max-width: calc(100% - 1rem);
      max-height: calc(100% - 1rem);
      padding: 1rem 1.6rem 1.6rem;
      color: inherit;

      @include screens.upright {
        padding: 0.8rem;
      }
    }
    :host(.tall) dialog {
      height: 55rem;
    }
    :host(.narrow) dialog {
      width: 48rem;
    }
    dialog::backdrop {
      background: rgb(5 7 30 / 78%);
    }
    header {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 1rem;
      margin-bottom: 0.8rem;
    }
    h1 {
      color: var(--tf-gold);
      font-size: 2.6rem;
      font-weight: 900;
      line-height: 1.1;

      @include screens.upright {
        font-size: 1.9rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostSheet {
  readonly heading = input.required<string>();

  protected readonly hosting = inject(Hosting);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  constructor() {
    afterNextRender(() => this.dialog().nativeElement.showModal());
    // A dialog that is taken out of the page, and not closed, does not hand the focus back by itself.
    const opener = inject(DOCUMENT).activeElement;
    inject(DestroyRef).onDestroy(() => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    });
  }
}
