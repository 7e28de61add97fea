import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';

const HEAT = [
  { from: 100, colour: '#e58bff' },
  { from: 50, colour: '#ff6d6d' },
  { from: 25, colour: '#ff9e3d' },
  { from: 10, colour: '#ffd93c' },
  { from: 0, colour: '#8fdcff' },
];
const BRIGHTEST_AT = 100;

export const heatColour = (combo: number) => HEAT.find(({ from }) => combo >= from)?.colour;
/** From 0 to 1. It rises quickly at first, so that the very first answers are rewarded. */
export const heat = (combo: number) => Math.sqrt(Math.min(1, combo / BRIGHTEST_AT));

@Component({
  selector: 'tf-combo',
  imports: [TranslocoPipe],
  template: `
    <i [style.opacity]="heat()" [style.transform]="'scale(' + (1 + heat() * 1.1) + ')'"></i>
    <p>
      <strong data-testid="combo">{{ combo() }}</strong>
      <small>{{ 'battle.combo' | transloco }}</small>
    </p>
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
      width: 8em;
      height: 8em;
    }
    i {
      position: absolute;
      inset: 0;
      background: radial-gradient(closest-side, currentColor 40%, transparent);
      transition:
        transform 300ms var(--tf-spring),
        opacity 300ms;
    }
    p {
      position: relative;
      display: grid;
      place-content: center;
      border: 0.4em solid;
      border-radius: 50%;
      background: var(--tf-night);
      line-height: 1;
      text-align: center;
    }
    strong {
      font-size: 3em;
      font-weight: 900;
    }
    small {
      color: #fff;
      font-size: 1.2em;
      font-weight: 800;
    }
  `,
  host: { '[style.color]': 'colour()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Combo {
  readonly combo = input.required<number>();

  protected readonly colour = computed(() => heatColour(this.combo()));
  protected readonly heat = computed(() => heat(this.combo()));
}
