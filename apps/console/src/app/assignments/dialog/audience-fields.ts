import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatChipsModule } from '@angular/material/chips';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import { map, of, startWith, tap } from 'rxjs';
import { ClassesApi } from '../../classes/classes-api';
import { Loaded } from '../../core/remote';
import type { AssignmentDraft } from './assignment-draft';

/** Several classes, or one class and perhaps only some of its pupils. */
@Component({
  selector: 'tf-audience-fields',
  imports: [MatButton, MatCheckbox, MatChipsModule, MatRadioModule, TranslocoPipe],
  template: `
    @let form = draft();
    @let chosen = form.pupilIds();
    <h3 id="assigned-to">{{ 'assignments.form.who' | transloco }}</h3>
    @if (!form.isEdit) {
      <mat-chip-listbox
        multiple
        aria-labelledby="assigned-to"
        [value]="form.classIds()"
        (change)="form.chooseClasses($event.value)"
      >
        @for (each of form.context.classes; track each.id) {
          <mat-chip-option [value]="each.id">{{ each.name }}</mat-chip-option>
        }
      </mat-chip-listbox>
    }
    @if (onlyClassId()) {
      <mat-radio-group
        aria-labelledby="assigned-to"
        [value]="!!chosen"
        (change)="form.pupilIds.set($event.value ? [] : null)"
      >
        <mat-radio-button [value]="false">{{ 'assignments.wholeClass' | transloco }}</mat-radio-button>
        <mat-radio-button [value]="true">
          {{ 'assignments.form.somePupils' | transloco }}{{ chosen?.length ? ' (' + chosen?.length + ')' : '' }}
        </mat-radio-button>
      </mat-radio-group>
    }
    @if (chosen) {
      @if (pupils.failure(); as failure) {
        <p role="alert">
          {{ 'errors.' + failure.code | transloco }}
          <button matButton (click)="pupils.reload()">{{ 'common.retry' | transloco }}</button>
        </p>
      } @else {
        <div class="pupils">
          @for (pupil of pupils.value(); track pupil.id) {
            <mat-checkbox [checked]="chosen.includes(pupil.id)" (change)="choose(pupil.id, $event.checked)">
              {{ pupil.firstName }} {{ pupil.lastName }} <small class="tf-muted">{{ pupil.number }}</small>
            </mat-checkbox>
          }
        </div>
      }
    }
  `,
  styleUrl: './fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AudienceFields {
  readonly draft = input.required<AssignmentDraft>();

  private readonly api = inject(ClassesApi);

  protected readonly onlyClassId = computed(() => {
    const [id, other] = this.draft().classIds();
    return other ? undefined : id;
  });
  protected readonly pupils = new Loaded(this.onlyClassId, (id) => {
    if (!id) return of([]);
    return this.api.get(id).pipe(
      map(({ pupils }) => pupils.filter(({ hasLeft }) => !hasLeft)),
      // A prefilled pupil may since have left, and then has no box to untick.
      tap((pupils) =>
        this.draft().pupilIds.update((ids) => ids && ids.filter((id) => pupils.some((pupil) => pupil.id === id))),
      ),
      startWith([]),
    );
  });

  protected choose(id: string, isChosen: boolean): void {
    const others =
      this.draft()
        .pupilIds()
        ?.filter((other) => other !== id) ?? [];
    this.draft().pupilIds.set(isChosen ? [...others, id] : others);
  }
}
