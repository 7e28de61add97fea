import { ChangeDetectionStrategy, Component, inject, model, signal } from '@angular/core';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import type { SetSummary } from '@teneffus/contracts';
import { switchMap, timer } from 'rxjs';
import { Loaded } from '../../core/remote';
import { SetsApi } from '../../sets/sets-api';

const TYPING_PAUSE_MS = 200;

@Component({
  selector: 'tf-set-picker',
  imports: [MatAutocompleteModule, MatIcon, MatInputModule, TranslocoPipe],
  template: `
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ 'games.prepare.set' | transloco }}</mat-label>
      <input
        #field
        matInput
        maxlength="100"
        [value]="set()?.title ?? ''"
        [matAutocomplete]="list"
        (focus)="field.select()"
        (input)="search.set(field.value)"
        (blur)="list.isOpen || showChosen(field)"
      />
      <mat-icon matSuffix>arrow_drop_down</mat-icon>
      <mat-autocomplete
        #list
        hideSingleSelectionIndicator
        [displayWith]="titleOf"
        (optionSelected)="set.set($event.option.value)"
        (closed)="showChosen(field)"
      >
        @for (found of sets.value()?.items; track found.id) {
          <mat-option [value]="found">
            {{ found.title }}
            <small class="tf-muted"
              >{{ 'games.prepare.questionCount' | transloco: { count: found.questionCount } }}
              @if (found.origin === 'starter') {
                · {{ 'sets.list.starter' | transloco }}
              }
            </small>
          </mat-option>
        } @empty {
          @let failure = sets.failure();
          <mat-option disabled>
            {{
              (failure ? 'errors.' + failure.code : sets.value() ? 'sets.list.noMatch' : 'common.loading') | transloco
            }}
          </mat-option>
        }
      </mat-autocomplete>
    </mat-form-field>
  `,
  styles: ':host { display: grid } small { margin-left: 8px; white-space: nowrap }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetPicker {
  readonly set = model.required<SetSummary | null>();

  private readonly api = inject(SetsApi);
  protected readonly search = signal('');
  protected readonly sets = new Loaded(this.search, (search) =>
    timer(search ? TYPING_PAUSE_MS : 0).pipe(
      switchMap(() => this.api.list({ scope: 'all', search, page: 1, pageSize: 50 })),
    ),
  );
  protected readonly titleOf = (set: SetSummary | null) => set?.title ?? '';

  /** A search that she gave up must not look like a choice. */
  protected showChosen(field: HTMLInputElement): void {
    field.value = this.titleOf(this.set());
    this.search.set('');
  }
}
