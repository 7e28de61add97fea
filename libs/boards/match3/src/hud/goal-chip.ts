import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { FLAVOURS, type Goal } from '@teneffus/games/match3';
import type { Face } from '@teneffus/questions/arithmetic';
import { Icon } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Candy } from '../candy/candy';
import { faceText } from '../candy/faces';

/** A goal as a picture, and how much it still needs. */
@Component({
  selector: 'tf-goal-chip',
  imports: [Candy, Icon, TranslocoPipe],
  template: `
    @let aim = goal();
    <div role="img" [attr.aria-label]="'candy.goal.' + aim.type | transloco: { count: shownCount(), name: name() }">
      @if (aim.type === 'collect') {
        <tf-candy [candy]="aim.colour" [face]="face()" />
      } @else if (aim.type === 'jelly') {
        <i></i>
      } @else {
        <span>🎯</span>
      }
      @if (left() > 0) {
        <b>{{ shownCount() }}</b>
      } @else {
        <tf-icon name="check" />
      }
    </div>
  `,
  styles: `
    div {
      display: flex;
      align-items: center;
      gap: 0.12em;
      line-height: 1;
    }
    i {
      width: 0.84em;
      height: 0.84em;
      margin: 0.08em;
      border-radius: 22%;
      background: linear-gradient(150deg, #e9fdff, #8fe9f5 35%, #59c9e6);
      box-shadow: inset 0 0 0 0.05em #fff;
    }
    span {
      font-size: 0.78em;
    }
    b,
    tf-icon {
      min-width: 1.2em;
      font-size: 0.66em;
      font-weight: 900;
    }
    // Or "12" and "20" side by side would read as two values.
    .sum + b {
      padding: 0.2em 0.35em;
      border-radius: 1em;
      background: var(--tf-gold);
      color: var(--tf-night);
      font-size: 0.46em;
      translate: -0.45em 0.45em;
    }
    tf-icon {
      color: var(--tf-green);
      animation: tf-pop 400ms var(--tf-spring);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GoalChip {
  readonly goal = input.required<Goal>();
  readonly left = input.required<number>();
  readonly face = input<Face>();

  private readonly language = inject(LanguageChoice).current;

  /** A score to reach stands still, since the score itself is counted beside it. */
  protected readonly shownCount = computed(() => {
    const goal = this.goal();
    return goal.type === 'score' ? goal.count : this.left();
  });
  protected readonly name = computed(() => {
    const [goal, face] = [this.goal(), this.face()];
    return face ? faceText(face) : goal.type === 'collect' && FLAVOURS[goal.colour]?.name[this.language()];
  });
}
