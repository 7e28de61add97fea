import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, type ValidatorFn } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatChipsModule } from '@angular/material/chips';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { abilityFieldsSchema, abilitySchema, MAX_ABILITY_NAME_LENGTH, MAX_EVADED_PERCENT } from '@teneffus/contracts';
import { abilityFinder, DEFAULT_ABILITIES, EFFECTS, type Ability, type Effect } from '@teneffus/games/combat';
import { cleanLine } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { Notice } from '../../shared/notice';
import { numberAsTyped, numberFits, numberIn } from '../../shared/number-field';
import { fits } from '../../shared/validators';
import { EnemyWorkspace } from '../enemy-workspace';

export type AbilityDialogData = { ability: Ability } | { newId: string };

const { shape } = abilityFieldsSchema;

@Component({
  selector: 'tf-ability-dialog',
  imports: [
    FailureNotice,
    MatButton,
    MatChipsModule,
    MatDialogModule,
    MatIcon,
    MatInputModule,
    MatSelectModule,
    Notice,
    ReactiveFormsModule,
    TranslocoPipe,
  ],
  templateUrl: './ability-dialog.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AbilityDialog {
  private readonly workspace = inject(EnemyWorkspace);
  private readonly dialog = inject(MatDialogRef);
  private readonly language = inject(LanguageChoice).current;
  private readonly data = inject<AbilityDialogData>(MAT_DIALOG_DATA);
  private readonly isFreeId: ValidatorFn = ({ value }) =>
    !this.old && abilityFinder(this.workspace.table().abilities)(cleanLine(String(value))) ? { taken: true } : null;

  protected readonly old = 'ability' in this.data ? this.data.ability : null;
  protected readonly effects = EFFECTS;
  protected readonly limits = { name: MAX_ABILITY_NAME_LENGTH, evaded: MAX_EVADED_PERCENT };
  protected readonly aliases = signal(this.old?.aliases ?? []);
  protected readonly evadesTooMuch = signal(false);
  protected readonly submission = new Submission();
  protected readonly form = inject(NonNullableFormBuilder).group({
    id: ['newId' in this.data ? this.data.newId : this.data.ability.id, [fits(shape.id), this.isFreeId]],
    tr: [this.old?.name.tr ?? '', fits(shape.name.shape.tr)],
    en: this.old?.name.en ?? '',
    effect: this.old?.effect ?? EFFECTS[0],
    chance: ['', numberFits(shape.chance, this.language)],
    strength: ['', numberFits(shape.strength, this.language)],
  });

  constructor() {
    if (this.old) this.showNumbers(this.old);
    else this.suggestNumbers(EFFECTS[0]);
  }

  /** A strength means something else in each effect, so a new effect starts from its usual numbers. */
  protected suggestNumbers(effect: Effect): void {
    const usual = DEFAULT_ABILITIES.find((ability) => ability.effect === effect);
    if (usual) this.showNumbers(usual);
  }

  protected unmap(alias: string): void {
    this.aliases.update((aliases) => aliases.filter((other) => other !== alias));
  }

  protected save(): void {
    if (this.form.invalid) return;
    const { id, tr, en, effect, chance, strength } = this.form.getRawValue();
    const numbers = { chance: numberIn(chance, this.language()), strength: numberIn(strength, this.language()) };
    const ability = { id, name: { tr, en: cleanLine(en) || tr }, effect, ...numbers, aliases: this.aliases() };
    this.evadesTooMuch.set(!abilitySchema.safeParse(ability).success);
    if (this.evadesTooMuch()) return;
    this.change((all) =>
      all.some((one) => one.id === id) ? all.map((one) => (one.id === id ? ability : one)) : [...all, ability],
    );
  }

  protected delete(): void {
    this.change((all) => all.filter(({ id }) => id !== this.old?.id));
  }

  private showNumbers({ chance, strength }: Ability): void {
    this.form.patchValue({
      chance: numberAsTyped(chance, this.language()),
      strength: numberAsTyped(strength, this.language()),
    });
  }

  private change(edit: (abilities: Ability[]) => Ability[]): void {
    this.submission.send(
      this.workspace.edit((table) => ({ ...table, abilities: edit(table.abilities) })),
      () => this.dialog.close(),
    );
  }
}
