import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { SetPicker } from '../../games/prepare/set-picker';
import { Notice } from '../../shared/notice';
import { SkillSelect } from '../../shared/skill-select';
import { needsSet } from './room-choices';
import { RoomDraft } from './room-draft';

/** What is played: a set, some arithmetic or a level. */
@Component({
  selector: 'tf-content-fields',
  imports: [MatRadioModule, MatSelectModule, Notice, SetPicker, SkillSelect, TranslocoPipe],
  template: `
    @let choices = draft.choices();
    @if (choices.mode === 'class-raid') {
      <mat-radio-group
        [attr.aria-label]="'games.battle.questions' | transloco"
        [value]="choices.raidsOn"
        (change)="draft.choose({ raidsOn: $event.value })"
      >
        <mat-radio-button value="arithmetic">{{ 'games.battle.arithmetic' | transloco }}</mat-radio-button>
        <mat-radio-button value="set">{{ 'games.battle.fromSet' | transloco }}</mat-radio-button>
      </mat-radio-group>
    }
    @if (needsSet()) {
      <tf-set-picker [(set)]="draft.set" />
      @if (draft.suited() === 0) {
        <tf-notice tone="error">
          {{ (draft.set()?.questionCount ? 'live.open.noWords' : 'live.open.emptySet') | transloco }}
        </tf-notice>
      }
    } @else if (choices.mode === 'class-raid') {
      <tf-skill-select [skills]="choices.skills ?? []" (skillsChange)="draft.choose({ skills: $event })" />
    } @else {
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'live.open.level' | transloco }}</mat-label>
        <mat-select [value]="choices.levelId" (valueChange)="draft.choose({ levelId: $event })">
          @for (level of draft.levels(); track level.id) {
            <mat-option [value]="level.id">
              {{
                'live.open.levelName'
                  | transloco: { number: $index + 1, name: level.name[language()], count: level.moves }
              }}
            </mat-option>
          }
        </mat-select>
      </mat-form-field>
    }
  `,
  styleUrl: './_fields.scss',
  styles: 'mat-radio-group { margin-block: -6px 4px }',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ContentFields {
  protected readonly draft = inject(RoomDraft);
  protected readonly language = inject(LanguageChoice).current;
  protected readonly needsSet = computed(() => needsSet(this.draft.choices()));
}
