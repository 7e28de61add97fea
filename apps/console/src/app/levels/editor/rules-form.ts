import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatMenuModule } from '@angular/material/menu';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_LEVEL_NAME_LENGTH } from '@teneffus/contracts';
import { BOOSTERS, FLAVOURS, LEVEL_LIMITS, widthOf } from '@teneffus/games/match3';
import type { Booster, Fault, Goal, Level } from '@teneffus/games/match3';
import { LANGUAGES, type Language } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { resized, USUAL_GOALS } from './edits';
import { WholeNumberField } from './whole-number-field';

const valuesIn = ({ min, max }: { min: number; max: number }) =>
  Array.from({ length: max - min + 1 }, (_, step) => min + step);

@Component({
  selector: 'tf-rules-form',
  imports: [
    MatButton,
    MatIcon,
    MatIconButton,
    MatInputModule,
    MatMenuModule,
    MatSelectModule,
    TranslocoPipe,
    WholeNumberField,
  ],
  templateUrl: './rules-form.html',
  styles: `
    :host(.tf-card) {
      display: grid;
      gap: 14px;
    }
    div {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      align-items: center;
      gap: 10px;
    }
    .pairs {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      row-gap: 14px;
    }
    .goal {
      grid-template-columns: minmax(0, 1fr) 110px 48px;
    }
    .goal > button {
      grid-column: 3;
    }
    .add {
      justify-self: start;
    }
    .faulty {
      color: var(--mat-sys-error);
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesForm {
  readonly level = model.required<Level>();
  readonly faults = input.required<readonly Fault[]>();

  protected readonly language = inject(LanguageChoice).current;
  protected readonly languages = LANGUAGES;
  protected readonly maxNameLength = MAX_LEVEL_NAME_LENGTH;
  protected readonly sides = valuesIn(LEVEL_LIMITS.side);
  protected readonly colourCounts = valuesIn(LEVEL_LIMITS.colours);
  protected readonly flavours = FLAVOURS;
  protected readonly boosters = BOOSTERS;
  protected readonly goalTypes = Object.keys(USUAL_GOALS) as Goal['type'][];

  protected isFaulty(field: string): boolean {
    return this.faults().some((fault) => field === fault.field || field.startsWith(`${fault.field}.`));
  }

  protected set(change: Partial<Level>): void {
    this.level.update((level) => ({ ...level, ...change }));
  }

  protected rename(language: Language, name: string): void {
    this.set({ name: { ...this.level().name, [language]: name } });
  }

  protected resize({ rows = this.level().layout.length, columns = widthOf(this.level()) }): void {
    this.level.update((level) => resized(level, rows, columns));
  }

  protected setBooster(booster: Booster, count: number): void {
    this.set({ boosters: { ...this.level().boosters, [booster]: count } });
  }

  protected setStar(place: number, score: number): void {
    this.set({ stars: this.level().stars.map((old, each) => (each === place ? score : old)) as Level['stars'] });
  }

  /** Undefined when the level has every goal of this type already. */
  protected newGoal(type: Goal['type']): Goal | undefined {
    const { goals, colours } = this.level();
    if (type !== 'collect') return goals.some((goal) => goal.type === type) ? undefined : USUAL_GOALS[type];
    const colour = FLAVOURS.findIndex(
      (_, each) => !goals.some((goal) => goal.type === 'collect' && goal.colour === each),
    );
    const hasRoom = colour >= 0 && colour < colours && goals.filter((goal) => goal.type === 'collect').length < colours;
    return hasRoom ? { ...USUAL_GOALS.collect, colour } : undefined;
  }

  protected addGoal(goal: Goal | undefined): void {
    if (goal) this.set({ goals: [...this.level().goals, goal] });
  }

  protected changeGoal(place: number, change: { colour: number } | { count: number }): void {
    this.set({ goals: this.level().goals.map((goal, each) => (each === place ? { ...goal, ...change } : goal)) });
  }

  protected removeGoal(place: number): void {
    this.set({ goals: this.level().goals.filter((_, each) => each !== place) });
  }
}
