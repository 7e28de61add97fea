import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_CLASS_NAME_LENGTH } from '@teneffus/contracts';
import { className } from '@teneffus/formats';
import { Notice } from '../shared/notice';
import type { ClassChoice } from './class-choice';

@Component({
  selector: 'tf-class-picker',
  imports: [MatAutocompleteModule, MatButton, MatCheckbox, MatInputModule, Notice, TranslocoPipe],
  template: `
    @let found = choice().found();
    <h2>{{ (found.length > 1 ? 'roster.whichClasses' : 'roster.whichClass') | transloco }}</h2>
    @if (found.length > 1) {
      <div>
        <mat-checkbox
          [checked]="ticked() === found.length"
          [indeterminate]="ticked() > 0 && ticked() < found.length"
          (change)="choice().tick(names(), $event.checked)"
        >
          {{ 'roster.allClasses' | transloco: { count: found.length } }}
        </mat-checkbox>
        <ul>
          @for (one of found; track one.name) {
            <li>
              <mat-checkbox [checked]="one.isTicked" (change)="choice().tick([one.name], $event.checked)">
                <strong>{{ one.name || ('roster.noClass' | transloco) }}</strong>
                <span class="tf-muted"> · {{ 'roster.pupils' | transloco: { count: one.pupils.length } }}</span>
              </mat-checkbox>
              @if (one.isHers) {
                <span class="tf-tag tf-tone-info">{{ 'roster.yours' | transloco }}</span>
              }
            </li>
          }
        </ul>
      </div>
    }
    @if (choice().toName(); as unnamed) {
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'roster.className' | transloco }}</mat-label>
        <input
          #field
          matInput
          placeholder="5/A"
          [attr.maxlength]="maxLength"
          [matAutocomplete]="known"
          [value]="choice().typedName()"
          (input)="choice().typedName.set(field.value)"
        />
        <mat-autocomplete #known (optionSelected)="choice().typedName.set($event.option.value)">
          @for (name of suggestions(); track name) {
            <mat-option [value]="name">{{ name }}</mat-option>
          }
        </mat-autocomplete>
        @if (!unnamed.name) {
          <mat-hint>{{ 'roster.classNameHint' | transloco: { count: unnamed.pupils.length } }}</mat-hint>
        }
      </mat-form-field>
    }
    @if (isOtherClass()) {
      @let name = choice().openName();
      <tf-notice tone="warning">{{ 'roster.otherClass' | transloco: { name } }}</tf-notice>
      <button matButton="tonal" type="button" (click)="choice().typedName.set(name)">
        {{ 'roster.useOpenClass' | transloco: { name } }}
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
    h2 {
      font-size: 18px;
      line-height: 40px;
    }
    ul {
      max-height: 264px;
      margin: 0;
      padding: 0;
      overflow-y: auto;
      border-block: 1px solid var(--mat-sys-outline-variant);
    }
    li {
      display: flex;
      align-items: center;
      justify-content: space-between;
      min-height: 48px;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassPicker {
  readonly choice = input.required<ClassChoice>();

  protected readonly maxLength = MAX_CLASS_NAME_LENGTH;
  protected readonly names = computed(() =>
    this.choice()
      .found()
      .map(({ name }) => name),
  );
  protected readonly ticked = computed(() => this.choice().classes().length);
  protected readonly suggestions = computed(() => {
    const { hers, typedName } = this.choice();
    return hers()
      .map(({ name }) => name)
      .filter((name) => name.startsWith(typedName()) && name !== typedName());
  });
  protected readonly isOtherClass = computed(() => {
    const { found, openName, typedName } = this.choice();
    return found().length === 1 && openName() !== '' && className(openName()) !== className(typedName());
  });
}
