import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { GRADES, type SetDetails } from '@teneffus/contracts';
import { LANGUAGES, SUBJECTS } from '@teneffus/questions';

/** A set's grade, subject and language. The page lays the three fields out. */
@Component({
  selector: 'tf-set-facets',
  imports: [MatSelectModule, TranslocoPipe],
  template: `
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ 'sets.grade' | transloco }}</mat-label>
      <mat-select panelWidth="" [value]="details().grade" (valueChange)="changed.emit({ grade: $event })">
        <mat-option [value]="null">{{ 'sets.notSet' | transloco }}</mat-option>
        @for (grade of grades; track grade) {
          <mat-option [value]="grade">{{ 'common.grade' | transloco: { grade } }}</mat-option>
        }
      </mat-select>
    </mat-form-field>
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ 'sets.subject' | transloco }}</mat-label>
      <mat-select panelWidth="" [value]="details().subject" (valueChange)="changed.emit({ subject: $event })">
        <mat-option [value]="null">{{ 'sets.notSet' | transloco }}</mat-option>
        @for (subject of subjects; track subject) {
          <mat-option [value]="subject">{{ 'subjects.' + subject | transloco }}</mat-option>
        }
      </mat-select>
    </mat-form-field>
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ 'sets.language' | transloco }}</mat-label>
      <mat-select panelWidth="" [value]="details().language" (valueChange)="changed.emit({ language: $event })">
        @for (language of languages; track language) {
          <mat-option [value]="language">{{ 'languages.' + language | transloco }}</mat-option>
        }
      </mat-select>
    </mat-form-field>
  `,
  styles: `
    :host {
      display: contents;
    }
    mat-form-field {
      flex: 1 1 100px;
      min-width: 0;
      max-width: 210px;
      border-radius: 10px;
      background: var(--mat-sys-surface);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetFacets {
  readonly details = input.required<SetDetails>();
  readonly changed = output<Partial<SetDetails>>();

  protected readonly grades = GRADES;
  protected readonly subjects = SUBJECTS;
  protected readonly languages = LANGUAGES;
}
