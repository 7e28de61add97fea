import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** A title spelled in the word game's tiles, one word a line. */
@Component({
  selector: 'tf-title-tiles',
  template: `
    @for (letters of lines(); track letters; let line = $index) {
      <span class="line" aria-hidden="true">
        @for (letter of letters; track $index) {
          <span class="tile" [class.open]="line === 0" [style.--place]="$index + line * 4"
            ><b>{{ letter }}</b></span
          >
        }
      </span>
    }
  `,
  styles: `
    @use 'tile';

    :host {
      display: grid;
      gap: 0.16em;
    }
    .line {
      display: flex;
      justify-content: center;
      gap: 0.1em;
    }
    .tile {
      @include tile.closed;
      animation: tf-pop 450ms calc(var(--place) * 60ms) var(--tf-spring) backwards;
    }
    .open {
      @include tile.open;
    }
    b {
      padding-top: 0.1em;
      font-size: 0.74em;
      font-weight: inherit;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TitleTiles {
  readonly text = input.required<string>();

  protected readonly lines = computed(() =>
    this.text()
      .split(' ')
      .map((word) => Array.from(word)),
  );
}
