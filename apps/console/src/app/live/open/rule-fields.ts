import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import { RACE_SECONDS } from '@teneffus/contracts';
import { MAX_TEAMS } from '@teneffus/engine';
import { LAYER_COUNT } from '@teneffus/games/combat';
import { QUIZ_LIMITS } from '@teneffus/games/quiz';
import { WORD_LIMITS } from '@teneffus/games/word';
import { PACES, type Pace } from '@teneffus/questions/arithmetic';
import { NumberStepper } from '../../games/prepare/number-stepper';
import { minutesAndSeconds } from '../../shared/clock-text';
import { LEAST_TEAMS } from './room-choices';
import { RoomDraft } from './room-draft';

const SECONDS_STEP = 5;

/** Two steppers go one step below their least real value, which stands for none. */
const NO_TEAMS = LEAST_TEAMS - 1;
const USUAL_SECONDS = QUIZ_LIMITS.thinkSeconds.min - SECONDS_STEP;

/** The chosen mode's own settings. */
@Component({
  selector: 'tf-rule-fields',
  imports: [MatCheckbox, MatRadioModule, NumberStepper, TranslocoPipe],
  templateUrl: './rule-fields.html',
  styleUrl: './_fields.scss',
  styles: ':host.tf-card { gap: 0; padding-block: 12px }',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RuleFields {
  protected readonly draft = inject(RoomDraft);
  protected readonly asClock = minutesAndSeconds;
  protected readonly paces = Object.keys(PACES) as Pace[];
  protected readonly secondsStep = SECONDS_STEP;
  protected readonly ranges = {
    questionCount: QUIZ_LIMITS.questionCount,
    thinkSeconds: { ...QUIZ_LIMITS.thinkSeconds, min: USUAL_SECONDS },
    teamsOrNone: { min: NO_TEAMS, max: MAX_TEAMS },
    teams: { min: LEAST_TEAMS, max: MAX_TEAMS },
    wordCount: WORD_LIMITS.wordsPerTeam,
    gameSeconds: WORD_LIMITS.gameSeconds,
    guessSeconds: WORD_LIMITS.guessSeconds,
    layer: { min: 1, max: LAYER_COUNT },
    raceSeconds: RACE_SECONDS,
  };

  protected withinSet({ min, max }: { min: number; max: number }) {
    return { min, max: Math.max(min, Math.min(max, this.draft.suited() ?? max)) };
  }

  protected chooseTeams(count: number): void {
    this.draft.choose({ teamCount: count === NO_TEAMS ? 0 : count });
  }

  protected chooseThinkSeconds(seconds: number): void {
    this.draft.choose({ thinkSeconds: seconds === USUAL_SECONDS ? null : seconds });
  }
}
