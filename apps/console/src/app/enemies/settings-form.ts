import { ChangeDetectionStrategy, Component, computed, effect, inject, untracked } from '@angular/core';
import { FormControl, FormRecord, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { combatSettingsSchema } from '@teneffus/contracts';
import {
  changedSettings,
  DEFAULT_SETTINGS,
  NUMBER_SETTINGS,
  SETTING_RANGES,
  type CombatSettings,
} from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Submission } from '../core/remote';
import { FailureNotice } from '../shared/failure-notice';
import { LocalNumberPipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { numberAsTyped, numberFits, numberIn } from '../shared/number-field';
import { EnemyWorkspace } from './enemy-workspace';

@Component({
  selector: 'tf-settings-form',
  imports: [FailureNotice, LocalNumberPipe, MatButton, MatCheckbox, MatInputModule, ReactiveFormsModule, TranslocoPipe],
  template: `
    <form class="tf-card" [formGroup]="numbers" (ngSubmit)="save()">
      <div class="fields">
        @for (name of names; track name) {
          @let range = ranges[name];
          <mat-form-field>
            <mat-label>{{ 'enemies.setting.' + name | transloco }}</mat-label>
            <input matInput inputmode="decimal" [formControlName]="name" />
            <mat-hint>{{ 'enemies.usual' | transloco: { value: range.usual | localNumber } }}</mat-hint>
            <mat-error>{{
              'enemies.between' | transloco: { min: range.min | localNumber, max: range.max | localNumber }
            }}</mat-error>
          </mat-form-field>
        }
      </div>
      <mat-checkbox [formControl]="comboResets">{{ 'enemies.setting.comboResets' | transloco }}</mat-checkbox>
      <tf-failure-notice [failure]="submission.failure()" />
      <footer>
        <button matButton="filled">{{ 'enemies.saveToDraft' | transloco }}</button>
        <button matButton type="button" (click)="showDefaults()">{{ 'enemies.showDefaults' | transloco }}</button>
      </footer>
    </form>
  `,
  styles: `
    .fields {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
      gap: 16px 20px;
    }
    footer {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      margin-top: 12px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsForm {
  private readonly workspace = inject(EnemyWorkspace);
  private readonly notifier = inject(Notifier);
  private readonly language = inject(LanguageChoice).current;
  /** By value, so that a change to an enemy does not wipe what is being typed here. */
  private readonly saved = computed(() => this.workspace.table().settings, {
    equal: (a, b) => changedSettings(a, b).length === 0,
  });

  protected readonly names = NUMBER_SETTINGS;
  protected readonly ranges = SETTING_RANGES;
  protected readonly submission = new Submission();
  protected readonly comboResets = new FormControl(false, { nonNullable: true });
  protected readonly numbers = new FormRecord(
    Object.fromEntries(
      NUMBER_SETTINGS.map((name) => [
        name,
        new FormControl('', {
          nonNullable: true,
          validators: numberFits(combatSettingsSchema.shape[name], this.language),
        }),
      ]),
    ),
  );

  constructor() {
    effect(() => {
      const [settings] = [this.saved(), this.language()];
      untracked(() => this.show(settings));
    });
  }

  isDirty(): boolean {
    return changedSettings(this.saved(), this.typed()).length > 0;
  }

  protected showDefaults(): void {
    this.show(DEFAULT_SETTINGS);
  }

  protected save(): void {
    if (this.numbers.invalid) return;
    const settings = this.typed();
    this.submission.send(
      this.workspace.edit((table) => ({ ...table, settings })),
      () => this.notifier.show('publishing.savedToDraft'),
    );
  }

  private show(settings: CombatSettings): void {
    this.numbers.reset(
      Object.fromEntries(NUMBER_SETTINGS.map((name) => [name, numberAsTyped(settings[name], this.language())])),
    );
    this.comboResets.reset(settings.comboResets);
  }

  private typed(): CombatSettings {
    const numbers = Object.entries(this.numbers.getRawValue()).map(([name, text]) => [
      name,
      numberIn(text, this.language()),
    ]);
    return { ...Object.fromEntries(numbers), comboResets: this.comboResets.value } as CombatSettings;
  }
}
