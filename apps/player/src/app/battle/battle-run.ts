import { ChangeDetectionStrategy, Component, inject, input, type TemplateRef } from '@angular/core';
import { CombatBoard, Ending } from '@teneffus/boards/combat';
import { LocalRun } from '@teneffus/client/run';
import type { CombatTypes, CombatView } from '@teneffus/games/combat';
import type { Fact } from '@teneffus/questions/arithmetic';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';

/** Joins the battle's board to the run in the store. What it contains stands beside the ending. */
@Component({
  selector: 'tf-battle-run',
  imports: [CombatBoard, Ending],
  template: `
    <tf-combat-board
      role="main"
      [view]="view()"
      [events]="run.events()"
      [isPaused]="run.isPaused()"
      [questionPanel]="questionPanel()"
      [isRoomy]="campaign.set() !== null"
      [(pace)]="choices.pace"
      (proceeded)="proceed()"
      (retired)="run.send({ type: 'retire' })"
      (paused)="run.pause()"
      (resumed)="run.resume()"
      (left)="campaign.leave()"
    >
      @if (view().summary; as summary) {
        <tf-ending [summary]="summary" [facts]="facts()" (continued)="campaign.carryOn()" (left)="campaign.leave()">
          <ng-content />
        </tf-ending>
      }
    </tf-combat-board>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleRun {
  readonly view = input.required<CombatView>();
  readonly questionPanel = input.required<TemplateRef<unknown>>();
  /** The sums to practise, once it is over. */
  readonly facts = input<readonly Fact[]>([]);

  protected readonly run = inject<LocalRun<CombatTypes>>(LocalRun);
  protected readonly campaign = inject(Campaign);
  protected readonly choices = inject(BattleChoices);

  /** The map has no pause screen, so leaving it also ends a pause. */
  protected proceed(): void {
    this.run.resume();
    this.run.send({ type: 'proceed' });
  }
}
