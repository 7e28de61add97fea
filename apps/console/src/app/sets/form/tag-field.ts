import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { cleanLine, MAX_TAG_LENGTH } from '@teneffus/questions';
import type { TagCount } from '../draft/bulk-edits';

const MAX_LISTED = 100;

/** Tags to take off, and a field for a new one that offers those already in the set. */
@Component({
  selector: 'tf-tag-field',
  imports: [MatButton, MatIcon, MatInputModule, TranslocoPipe],
  template: `
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ (tags().length < max() ? 'sets.form.newTag' : 'sets.form.tagsFull') | transloco }}</mat-label>
      <input
        #field
        matInput
        autocomplete="off"
        [attr.list]="field.id + '-known'"
        [attr.maxlength]="maxLength"
        [readonly]="tags().length >= max()"
        (keydown.enter)="$event.preventDefault(); add(field)"
        (blur)="addsOnLeaving() && add(field)"
      />
      <button matButton matSuffix (click)="add(field)">{{ 'sets.form.add' | transloco }}</button>
    </mat-form-field>
    <datalist [id]="field.id + '-known'">
      @for (item of offered(); track item.tag) {
        <option [value]="item.tag"></option>
      }
    </datalist>
    @for (tag of listed(); track $index) {
      <button
        matButton="tonal"
        [attr.aria-label]="'sets.form.removeTag' | transloco: { tag }"
        (click)="field.focus(); removed.emit(tag)"
      >
        {{ tag }}<mat-icon iconPositionEnd>close</mat-icon>
      </button>
    }
  `,
  styles: `
    :host {
      --mat-button-tonal-horizontal-padding: 16px;
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
    }
    mat-form-field {
      width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TagField {
  readonly tags = input.required<string[]>();
  readonly known = input.required<TagCount[]>();
  readonly max = input(Infinity);
  /** For a form that saves as she types, where she would not expect to lose a typed tag. */
  readonly addsOnLeaving = input(false);
  readonly added = output<string>();
  readonly removed = output<string>();

  protected readonly maxLength = MAX_TAG_LENGTH;
  protected readonly listed = computed(() => this.tags().slice(0, MAX_LISTED));
  protected readonly offered = computed(() => this.known().slice(0, MAX_LISTED));

  protected add(field: HTMLInputElement): void {
    const tag = cleanLine(field.value);
    field.value = '';
    if (tag !== '') this.added.emit(tag);
  }
}
