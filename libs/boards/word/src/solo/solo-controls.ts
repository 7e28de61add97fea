import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  viewChild,
} from '@angular/core';
import type { ElementRef } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { SoloView } from '@teneffus/games/word/solo';
import { Icon } from '@teneffus/ui';

/** Her two buttons, or the one that leaves an ended word. The gold one takes the focus, so Enter alone carries on. */
@Component({
  selector: 'tf-word-solo-controls',
  imports: [Icon, TranslocoPipe],
  template: `
    @if (view().waiting) {
      <button #main type="button" class="tf-button gold" [disabled]="!isOn()" (click)="intended.emit('go-on')">
        <tf-icon name="play" />{{ 'soloBoard.goOn' | transloco }}
      </button>
    } @else {
      <button
        type="button"
        class="tf-button sky"
        [disabled]="!isOn() || !view().allowed.includes('open-letter')"
        (click)="intended.emit('open-letter')"
      >
        <tf-icon name="letter" />{{ 'wordBoard.openLetter' | transloco }}
      </button>
      <button #main type="button" class="tf-button gold" [disabled]="!isOn()" (click)="intended.emit('start-guess')">
        <tf-icon name="bell" />{{ 'wordBoard.guess' | transloco }}
      </button>
    }
  `,
  styles: `
    @use 'screens';

    :host {
      display: flex;
      gap: 1rem;
      width: 42rem;

      @include screens.upright {
        width: auto;
      }
    }
    button {
      flex: 1 1 0;
      min-height: max(var(--tf-target), 5.8rem);
      padding-inline: 0.3em;
      font-size: 2.2rem;
      white-space: nowrap;

      @include screens.upright {
        font-size: 1.7rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloControls {
  readonly view = input.required<SoloView>();
  readonly isPaused = input.required<boolean>();

  readonly intended = output<'open-letter' | 'start-guess' | 'go-on'>();

  private readonly main = viewChild<ElementRef<HTMLElement>>('main');

  protected readonly isOn = computed(() => {
    const { waiting, allowed } = this.view();
    return !this.isPaused() && (waiting?.canGoOn ?? allowed.includes('start-guess'));
  });

  constructor() {
    afterRenderEffect(() => {
      if (this.isOn()) this.main()?.nativeElement.focus({ preventScroll: true });
    });
  }
}
