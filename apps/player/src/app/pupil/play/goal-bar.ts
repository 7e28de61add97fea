import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Snapshot } from '@teneffus/contracts';
import { Icon } from '@teneffus/ui';

/** How far she is with an assignment, in a strip above the game. */
@Component({
  selector: 'tf-goal-bar',
  imports: [Icon, TranslocoPipe],
  template: `
    @let count = 'play.goal.' + goal().kind | transloco: goal();
    <span class="name">{{ name() }}</span>
    <div
      role="progressbar"
      [attr.aria-label]="'play.goal.label' | transloco"
      [attr.aria-valuenow]="goal().done"
      [attr.aria-valuemax]="goal().count"
      [attr.aria-valuetext]="count"
    >
      <i [style.translate]="(goal().done / goal().count - 1) * 100 + '%'"></i>
    </div>
    <b data-testid="goal"><tf-icon [name]="isReached() ? 'check' : 'flag'" />{{ count }}</b>
  `,
  styles: `
    :host {
      position: fixed;
      inset: 0 0 auto;
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 0.7em;
      height: var(--tf-top);
      padding-inline: 0.8em;
      color: var(--tf-gold);
      font-size: max(14px, 1.3rem);
      white-space: nowrap;
    }
    :host(.reached) {
      color: var(--tf-green);
    }
    .name {
      overflow: hidden;
      color: var(--tf-mist);
      font-weight: 800;
      text-overflow: ellipsis;
    }
    div {
      flex: 0 0 30%;
      height: 0.7em;
      overflow: hidden;
      border-radius: 1em;
      background: #2c3188;
    }
    i {
      display: block;
      height: 100%;
      border-radius: inherit;
      background: currentColor;
      transition: translate 500ms ease-out;
    }
    b {
      display: flex;
      align-items: center;
      gap: 0.3em;
      font-weight: 900;
    }
  `,
  host: { '[class.reached]': 'isReached()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GoalBar {
  readonly name = input.required<string>();
  readonly goal = input.required<NonNullable<Snapshot['goal']>>();

  protected readonly isReached = computed(() => this.goal().done >= this.goal().count);
}
