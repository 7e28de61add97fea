import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { SLIP_FROM_LENGTH, type Language, type Leniency } from '@teneffus/questions';
import { EditorPageActions } from '../draft/editor.actions';
import { selectDraft, selectReadOnly } from '../draft/editor.feature';

const EXAMPLES: Record<keyof Leniency, Record<Language, { answer: string; given: string }>> = {
  forgivesLetters: { tr: { answer: 'çiçek', given: 'cicek' }, en: { answer: 'café', given: 'cafe' } },
  forgivesSlip: { tr: { answer: 'Ankara', given: 'Ankra' }, en: { answer: 'because', given: 'becuase' } },
};

/** What the set forgives in a typed answer. */
@Component({
  selector: 'tf-judging-settings',
  imports: [MatCheckbox, TranslocoPipe],
  template: `
    <details>
      <summary>{{ 'sets.editor.judging.title' | transloco }}</summary>
      <p>{{ 'sets.editor.judging.always' | transloco }}</p>
      @for (setting of settings(); track setting.name) {
        <mat-checkbox [checked]="setting.isOn" [disabled]="readOnly()" (change)="set(setting.name, $event.checked)">
          {{ 'sets.editor.judging.' + setting.name | transloco }}
          <small>{{ 'sets.editor.judging.examples.' + setting.name | transloco: setting.example }}</small>
        </mat-checkbox>
      }
    </details>
  `,
  styles: `
    @use 'aside';
    @include aside.foldout;
    mat-checkbox {
      display: block;
      margin: 8px 0 0 -10px;
    }
    small {
      display: block;
      color: var(--mat-sys-on-surface-variant);
      line-height: 18px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JudgingSettings {
  private readonly store = inject(Store);
  private readonly draft = this.store.selectSignal(selectDraft);

  protected readonly readOnly = this.store.selectSignal(selectReadOnly);
  protected readonly settings = computed(() =>
    (['forgivesLetters', 'forgivesSlip'] as const).map((name) => ({
      name,
      isOn: this.draft()[name] === true,
      example: { ...EXAMPLES[name][this.draft().language], least: SLIP_FROM_LENGTH },
    })),
  );

  protected set(name: keyof Leniency, isOn: boolean): void {
    this.store.dispatch(EditorPageActions.detailsEdited({ details: { [name]: isOn } }));
  }
}
