import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** No red and no green: those say wrong and right. */
const COLOURS = ['#ffa45c', '#62c8ff', '#c9a8ff', '#ffd84d', '#ff9fc4', '#6fe0dc', '#d9c3a5', '#c3caf7'];
const SHAPES = [
  'M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z',
  'M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z',
  'M6.3 2h11.4l5.8 10-5.8 10H6.3L.5 12z',
  'M12 .5l11.5 8.4-4.4 13.6H4.9L.5 8.9z',
];

export const choiceLetter = (place: number) => String.fromCharCode(65 + place);
export const choiceColour = (place: number) => COLOURS[place % COLOURS.length] ?? '';
/** A path on a 24-unit grid. */
export const choiceShape = (place: number) => SHAPES[place % SHAPES.length] ?? '';

/** A choice's letter on its shape. `--badge` and `--badge-ink` recolour it. */
@Component({
  selector: 'tf-choice-badge',
  template: '<svg viewBox="0 0 24 24" aria-hidden="true"><path [attr.d]="shape()" /></svg><b>{{ letter() }}</b>',
  styles: `
    :host {
      display: inline-grid;
      flex: none;
      place-items: center;
      width: 1.6em;
      height: 1.6em;
    }
    svg,
    b {
      grid-area: 1 / 1;
    }
    svg {
      width: 100%;
      fill: var(--badge, var(--own));
    }
    b {
      color: var(--badge-ink, var(--tf-night));
      font-weight: 900;
      line-height: 1;
    }
  `,
  host: { '[style.--own]': 'colour()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoiceBadge {
  /** From 0, for A. */
  readonly place = input.required<number>();

  protected readonly letter = computed(() => choiceLetter(this.place()));
  protected readonly colour = computed(() => choiceColour(this.place()));
  protected readonly shape = computed(() => choiceShape(this.place()));
}
