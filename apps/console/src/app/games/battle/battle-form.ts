import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal, untracked } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { MatChipsModule } from '@angular/material/chips';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_BATTLE_QUESTIONS, type PrepareClassBattle } from '@teneffus/contracts';
import { ARITHMETIC_GRADES, PACES, SKILL_IDS, skillsOfGrade, type Pace } from '@teneffus/questions/arithmetic';
import { Figures } from '../prepare/figures';
import { NumberStepper } from '../prepare/number-stepper';
import { Preparation } from '../prepare/preparation';
import { PrepareSummary } from '../prepare/prepare-summary';
import { SetPicker } from '../prepare/set-picker';
import { Attendance } from '../teams/attendance';
import { AttendanceCard } from '../teams/attendance-card';

const USUAL_GRADE = 3;
/** Walking to the board, answering, and sitting down. */
const SECONDS_A_TURN = 30;

@Component({
  selector: 'tf-battle-form',
  imports: [
    AttendanceCard,
    Figures,
    FormsModule,
    MatButtonToggleModule,
    MatChipsModule,
    MatRadioModule,
    NumberStepper,
    PrepareSummary,
    SetPicker,
    TranslocoPipe,
  ],
  templateUrl: './battle-form.html',
  styles: `
    .choices,
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
    section {
      gap: 10px;
    }
    mat-button-toggle-group {
      justify-self: start;
    }
    mat-radio-group {
      display: flex;
      flex-wrap: wrap;
      gap: 0 16px;
      margin-left: -10px;
    }
    p {
      font-size: 14px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleForm {
  private readonly preparation = inject(Preparation);
  private readonly like = computed(() => {
    const like = this.preparation.like();
    return like?.game === 'class-battle' ? like.setup : null;
  });

  protected readonly attendance = inject(Attendance);
  protected readonly set = this.preparation.set;
  protected readonly grades = { min: Math.min(...ARITHMETIC_GRADES), max: Math.max(...ARITHMETIC_GRADES) };
  protected readonly paces = Object.keys(PACES) as Pace[];
  protected readonly mostQuestions = MAX_BATTLE_QUESTIONS;

  protected readonly source = linkedSignal(() => (untracked(this.set) ? 'set' : 'arithmetic'));
  protected readonly pace = linkedSignal(() => this.like()?.pace ?? 'usual');
  /** The number in the class's name, as in 5/A. */
  private readonly classGrade = computed(() => parseInt(this.attendance.chosen()?.name ?? '', 10) || USUAL_GRADE);
  protected readonly grade = linkedSignal(() =>
    Math.min(Math.max(this.classGrade(), this.grades.min), this.grades.max),
  );
  /** Null until she picks some, and until then they are the whole grade's. */
  protected readonly picked = linkedSignal(() => (this.like()?.skills.length ? (this.like()?.skills ?? null) : null));
  protected readonly skills = computed(() => this.picked() ?? skillsOfGrade(this.grade()));
  protected readonly offered = computed(() => {
    const shown = [...skillsOfGrade(this.grade()), ...(this.like()?.skills ?? []), ...untracked(this.skills)];
    return SKILL_IDS.filter((id) => shown.includes(id));
  });

  protected readonly figures = computed(() => {
    const count = this.attendance.presentIds().length;
    return [
      { label: 'games.battle.pupils', value: count },
      { label: 'games.battle.lapMinutes', value: Math.ceil((count * SECONDS_A_TURN) / 60), isEstimate: true },
    ];
  });

  /** The key of a text. */
  protected readonly missing = computed(() => {
    if (!this.attendance.chosen()) return 'games.battle.noClass';
    if (this.attendance.presentIds().length === 0) return 'games.battle.nobody';
    if (this.source() === 'set') return this.set() ? null : 'games.plan.noSet';
    return this.skills().length > 0 ? null : 'games.battle.noSkill';
  });

  protected readonly request = computed((): PrepareClassBattle | null => {
    const classId = this.attendance.chosen()?.id;
    if (!classId || this.missing()) return null;
    const setId = this.source() === 'set' ? (this.set()?.id ?? null) : null;
    const classList = { classId, teams: [this.attendance.presentIds()] };
    return { game: 'class-battle', classList, setId, skills: setId ? [] : this.skills(), pace: this.pace() };
  });

  protected chooseGrade(grade: number): void {
    this.grade.set(grade);
    this.picked.set(null);
  }
}
