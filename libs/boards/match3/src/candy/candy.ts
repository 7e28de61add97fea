import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { BOMB, CLEARS_COLUMN, CLEARS_ROW, colourOf, FLAVOURS, powerOf, RAINBOW } from '@teneffus/games/match3';
import type { Face } from '@teneffus/questions/arithmetic';

const POWERS: Partial<Record<number, string>> = {
  [CLEARS_ROW]: 'row',
  [CLEARS_COLUMN]: 'column',
  [BOMB]: 'bomb',
  [RAINBOW]: 'colour',
};

export const powerName = (candy: number) => POWERS[powerOf(candy)] ?? 'plain';

/** One candy, 1em wide. With a face it shows an expression, and nothing else that tells its value. */
@Component({
  selector: 'tf-candy',
  template: `
    <i></i>
    @if (face(); as face) {
      <b
        [class.fraction]="face.isFraction"
        [class.alone]="!face.second"
        [class.long]="face.first.length > 2 || face.first.includes('%')"
        ><span>{{ face.first }}</span
        ><span>{{ face.second }}</span></b
      >
    }
  `,
  styleUrl: './candy.scss',
  host: { '[class]': 'classes()', '[style.--hue]': 'flavour()?.hex' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Candy {
  readonly candy = input.required<number>();
  readonly face = input<Face>();

  protected readonly flavour = computed(() => (this.face() ? undefined : FLAVOURS[colourOf(this.candy())]));
  protected readonly classes = computed(() => [
    powerName(this.candy()),
    this.face() ? 'sum' : (this.flavour()?.shape ?? 'round'),
    this.flavour()?.hasCentre ? 'centred' : 'solid',
  ]);
}
