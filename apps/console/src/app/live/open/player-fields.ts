import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatChipsModule, type MatChipListboxChange } from '@angular/material/chips';
import { TranslocoPipe } from '@jsverse/transloco';
import { RoomDraft } from './room-draft';

/** One of her classes, or whoever comes, under a nickname. */
@Component({
  selector: 'tf-player-fields',
  imports: [MatCheckbox, MatChipsModule, TranslocoPipe],
  template: `
    @let choices = draft.choices();
    <h2 id="who-plays">{{ 'games.teams.whoPlays' | transloco }}</h2>
    @if (draft.classes().length > 0) {
      <mat-chip-listbox aria-labelledby="who-plays" [value]="choices.classId ?? anyone" (change)="chooseClass($event)">
        @for (schoolClass of draft.classes(); track schoolClass.id) {
          <mat-chip-option [value]="schoolClass.id">{{ schoolClass.name }}</mat-chip-option>
        }
        <mat-chip-option [value]="anyone">{{ 'live.open.anyone' | transloco }}</mat-chip-option>
      </mat-chip-listbox>
    }
    <p class="tf-muted">{{ (choices.classId ? 'live.open.classHint' : 'live.open.anyoneHint') | transloco }}</p>
    @if (!choices.classId) {
      <mat-checkbox [checked]="choices.generatesNames" (change)="draft.choose({ generatesNames: $event.checked })">
        {{ 'live.open.generatesNames' | transloco }}
      </mat-checkbox>
    }
  `,
  styleUrl: './_fields.scss',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerFields {
  protected readonly draft = inject(RoomDraft);
  protected readonly anyone = 'anyone';

  /** A second tap on a chip would leave none chosen, so it is chosen again. */
  protected chooseClass({ source, value }: MatChipListboxChange): void {
    if (typeof value === 'string') this.draft.choose({ classId: value === this.anyone ? null : value });
    else source.value = this.draft.choices().classId ?? this.anyone;
  }
}
