import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { COMBAT_BOARD_TEXTS, CombatBoard, Ending, SumPanel } from '@teneffus/boards/combat';
import { SetPanel, SetReview } from '@teneffus/boards/combat/sets';
import type { BattleScreen } from '@teneffus/contracts';
import type { SetRound } from '@teneffus/questions';
import { factOf } from '@teneffus/questions/arithmetic';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { addTexts, PupilGame } from './pupil-game';

/** A run goes on from one assignment into the next, so it may ask both sums and a set's questions. */
@Component({
  selector: 'tf-pupil-battle',
  imports: [CombatBoard, Ending, SetPanel, SetReview, SumPanel],
  template: `
    @let shown = snapshot();
    <ng-template #panel>
      @if (shown.set; as set) {
        <tf-set-panel
          [class.large]="hasLargeText()"
          [view]="shown.view"
          [nowMs]="run.clockMs()"
          [round]="round()"
          [language]="set.language"
          [extraKeys]="set.extraKeys"
          (answered)="run.send({ type: 'answer', given: $event })"
          (proceeded)="run.send({ type: 'proceed' })"
        />
      } @else {
        <tf-sum-panel
          [class.large]="hasLargeText()"
          [view]="shown.view"
          [nowMs]="run.clockMs()"
          (answered)="run.send({ type: 'answer', given: $event })"
          (proceeded)="run.send({ type: 'proceed' })"
        />
      }
    </ng-template>
    <tf-combat-board
      [view]="shown.view"
      [events]="events()"
      [isPaused]="run.isPaused()"
      [questionPanel]="panel"
      [isRoomy]="shown.set !== null || hasLargeText()"
      [retireEffect]="testWarning() ?? 'battle.pause.retireEffect'"
      [offersPace]="false"
      (proceeded)="run.send({ type: 'proceed' })"
      (retired)="run.send({ type: 'retire' })"
      (paused)="run.pause()"
      (resumed)="run.resume()"
      (left)="left.emit()"
    >
      @if (shown.view.summary; as summary) {
        <tf-ending
          leaveText="play.home"
          [summary]="summary"
          [facts]="facts()"
          (continued)="replayed.emit()"
          (left)="left.emit()"
        >
          @if (shown.toPractise.questions.length > 0) {
            <tf-set-review [missed]="shown.toPractise.questions" [language]="shown.set?.language ?? language()" />
          }
        </tf-ending>
      }
    </tf-combat-board>
  `,
  styles: ':host { display: block; height: 100%; overflow: hidden auto }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilBattle extends PupilGame<BattleScreen> {
  readonly hasLargeText = input.required<boolean>();

  protected readonly language = inject(LanguageChoice).current;
  protected readonly facts = computed(() => this.snapshot().toPractise.facts.map(factOf));
  /** The panel takes a new `face` object for a new question, so a verdict keeps the one that it is about. */
  protected readonly round = linkedSignal<SetRound | null, SetRound | null>({
    source: () => this.snapshot().set?.round ?? null,
    computation: (round, previous) => {
      const asked = previous?.value;
      return asked && round?.verdict && asked.id === round.id ? { ...round, face: asked.face } : round;
    },
  });

  constructor() {
    super();
    addTexts(COMBAT_BOARD_TEXTS, QUESTION_TEXTS);
  }
}
