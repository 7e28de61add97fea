import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { searchKey } from '@teneffus/questions';
import { Loaded, Submission } from '../../core/remote';
import { Notice } from '../../shared/notice';
import { Notifier } from '../../shared/notifier';
import { ClassesApi } from '../classes-api';

const ZONES = Intl.supportedValuesOf('timeZone');
const ZONES_SHOWN = 30;

const zoneKey = (text: string) => searchKey(text.replaceAll('_', ' '));

@Component({
  selector: 'tf-time-zone-card',
  imports: [FormsModule, MatAutocompleteModule, MatButton, MatInputModule, Notice, TranslocoPipe],
  template: `
    <h2>{{ 'classes.timeZone.title' | transloco }}</h2>
    <p class="tf-muted">{{ 'classes.timeZone.lead' | transloco }}</p>
    <form class="tf-form" (ngSubmit)="save()">
      <mat-form-field>
        <mat-label>{{ 'classes.timeZone.title' | transloco }}</mat-label>
        <input matInput name="zone" [matAutocomplete]="zones" [(ngModel)]="typed" />
        <mat-autocomplete #zones autoActiveFirstOption>
          @for (zone of matches(); track zone) {
            <mat-option [value]="zone">{{ zone }}</mat-option>
          }
        </mat-autocomplete>
      </mat-form-field>
      @if (submission.failure() ?? stored.failure(); as failure) {
        <tf-notice tone="error">
          {{ (failure.code === 'invalid-request' ? 'classes.timeZone.unknown' : 'errors.' + failure.code) | transloco }}
        </tf-notice>
      }
      <button matButton="tonal">{{ 'common.save' | transloco }}</button>
    </form>
  `,
  styles: 'form { margin-top: 16px }',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimeZoneCard {
  private readonly api = inject(ClassesApi);
  private readonly notifier = inject(Notifier);

  protected readonly stored = new Loaded(
    () => null,
    () => this.api.timeZone(),
  );
  protected readonly typed = linkedSignal(() => this.stored.value() ?? '');
  protected readonly matches = computed(() => {
    const wanted = zoneKey(this.typed());
    return ZONES.filter((zone) => zoneKey(zone).includes(wanted)).slice(0, ZONES_SHOWN);
  });
  protected readonly submission = new Submission();

  protected save(): void {
    this.submission.send(this.api.setTimeZone(this.typed()), () => this.notifier.show('classes.timeZone.saved'));
  }
}
