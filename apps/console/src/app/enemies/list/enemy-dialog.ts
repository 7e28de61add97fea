import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule, type ValidatorFn } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { enemySchema } from '@teneffus/contracts';
import {
  abilityFinder,
  ENEMY_LIMITS,
  ENEMY_TYPES,
  HP_RANGES,
  MAX_LEVEL,
  multiplierRange,
  type Enemy,
} from '@teneffus/games/combat';
import { cleanLine } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { Notice } from '../../shared/notice';
import { numberAsTyped, numberFits, numberIn } from '../../shared/number-field';
import { fits } from '../../shared/validators';
import { EnemyWorkspace } from '../enemy-workspace';
import type { Slot } from './level-grid';
import { warningsAbout } from './oddities';

export interface EnemyDialogData {
  /** Null for a new one, which then begins in `slot`. */
  enemy: Enemy | null;
  slot: Slot;
}

function newEnemy({ level, type }: Slot, others: readonly Enemy[]): Enemy {
  const highest = others.reduce((most, { id }) => (/^\d{1,9}$/.test(id) ? Math.max(most, Number(id)) : most), 0);
  const blank = { name: '', englishName: null, emoji: null, abilityId: null, abilityDescription: null };
  return {
    ...blank,
    id: String(highest + 1),
    level,
    type,
    hp: HP_RANGES[type][0],
    multiplier: multiplierRange(level)[0],
  };
}

@Component({
  selector: 'tf-enemy-dialog',
  imports: [
    FailureNotice,
    MatButton,
    MatDialogModule,
    MatInputModule,
    MatSelectModule,
    Notice,
    ReactiveFormsModule,
    TranslocoPipe,
  ],
  templateUrl: './enemy-dialog.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EnemyDialog {
  private readonly workspace = inject(EnemyWorkspace);
  private readonly dialog = inject(MatDialogRef);
  private readonly data = inject<EnemyDialogData>(MAT_DIALOG_DATA);
  private readonly start = this.data.enemy ?? newEnemy(this.data.slot, this.workspace.table().enemies);
  private readonly isFreeId: ValidatorFn = ({ value }) => {
    const id = cleanLine(String(value));
    return id !== this.data.enemy?.id && this.workspace.table().enemies.some((enemy) => enemy.id === id)
      ? { taken: true }
      : null;
  };

  protected readonly language = inject(LanguageChoice).current;
  protected readonly isNew = this.data.enemy === null;
  protected readonly limits = ENEMY_LIMITS;
  protected readonly types = ENEMY_TYPES;
  protected readonly levels = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);
  protected readonly abilities = this.workspace.table().abilities;
  /** An alias or an unknown id stays among the choices, so that opening the form changes nothing. */
  protected readonly otherAbilityId = this.abilities.some(({ id }) => id === this.start.abilityId)
    ? null
    : this.start.abilityId;
  protected readonly submission = new Submission();

  protected readonly form = inject(NonNullableFormBuilder).group({
    id: [this.start.id, [fits(enemySchema.shape.id), this.isFreeId]],
    name: [this.start.name, fits(enemySchema.shape.name)],
    englishName: this.start.englishName ?? '',
    emoji: this.start.emoji ?? '',
    hp: [numberAsTyped(this.start.hp, this.language()), numberFits(enemySchema.shape.hp, this.language)],
    multiplier: [
      numberAsTyped(this.start.multiplier, this.language()),
      numberFits(enemySchema.shape.multiplier, this.language),
    ],
    level: this.start.level,
    type: this.start.type,
    abilityId: this.start.abilityId ?? '',
    abilityDescription: this.start.abilityDescription ?? '',
  });
  private readonly edits = toSignal(this.form.valueChanges);

  protected readonly warnings = computed(() => {
    this.edits();
    return warningsAbout(this.typed(), (id) => abilityFinder(this.abilities)(id) !== null, this.language());
  });

  protected save(): void {
    if (this.form.invalid) return;
    const [enemy, oldId] = [this.typed(), this.data.enemy?.id];
    this.change((enemies) =>
      enemies.some(({ id }) => id === oldId)
        ? enemies.map((old) => (old.id === oldId ? enemy : old))
        : [...enemies, enemy],
    );
  }

  protected delete(): void {
    this.change((enemies) => enemies.filter(({ id }) => id !== this.start.id));
  }

  private change(edit: (enemies: Enemy[]) => Enemy[]): void {
    this.submission.send(
      this.workspace.edit((table) => ({ ...table, enemies: edit(table.enemies) })),
      () => this.dialog.close(),
    );
  }

  private typed(): Enemy {
    const { hp, multiplier, englishName, emoji, abilityId, abilityDescription, ...required } = this.form.getRawValue();
    const orNull = (text: string) => cleanLine(text) || null;
    return {
      ...required,
      hp: numberIn(hp, this.language()),
      multiplier: numberIn(multiplier, this.language()),
      englishName: orNull(englishName),
      emoji: orNull(emoji),
      abilityId: orNull(abilityId),
      abilityDescription: orNull(abilityDescription),
    };
  }
}
